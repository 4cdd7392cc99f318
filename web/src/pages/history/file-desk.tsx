/** The buttons that import or check a file, and the answer right under them. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ApiError } from "../../api/http";
import { verdictOf } from "../../fairness/check";
import { t as checkTexts } from "../../fairness/texts";
import { Findings, VerdictCard } from "../../fairness/verdict";
import { counts, isUnchecked, type StoredGame } from "../../history/game";
import { dateText, dotted, rulesWords, standings } from "../../history/headings";
import { checkFile, importFile, preferVersion } from "../../history/transfer";
import type { Arrival } from "../../history/versions";
import { errorText } from "../../site/errors";
import { Button } from "../../ui/controls";
import { sentences } from "../../ui/format";
import type { Listed } from "./lists";
import { t } from "./texts";

const MOST_CARDS = 5;

type Answer =
  | { kind: "busy"; number: number; all: number }
  | { kind: "import" | "check"; arrivals: Arrival[] }
  | { kind: "preferred" }
  | { kind: "refused"; error: unknown };

/** `onChange` resolves once the page shows what is stored. */
export function FileDesk({ onChange, ...listed }: Listed & { onChange(): Promise<void> }) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const purpose = useRef<"import" | "check">("check");
  const showProgress = (number: number, all: number) => setAnswer({ kind: "busy", number, all });

  async function show(work: Promise<Answer>) {
    const outcome = await work.catch((error): Answer => ({ kind: "refused", error }));
    if (outcome.kind !== "check") await onChange();
    setAnswer(outcome);
    scrollTo(0, 0);
  }

  async function take(input: HTMLInputElement) {
    const [file, kind] = [input.files?.[0], purpose.current];
    if (!file) return;
    showProgress(1, 1);
    const read = kind === "import" ? importFile : checkFile;
    await show(read(file, showProgress).then((arrivals) => ({ kind, arrivals })));
    input.value = "";
  }

  const prefer = (game: StoredGame) =>
    show(preferVersion(game).then(() => ({ kind: "preferred" })));
  const pickFor = (kind: "import" | "check") => () => {
    purpose.current = kind;
    picker.current?.click();
  };
  return (
    <>
      <div class="row history-actions">
        <Button icon="share" onClick={pickFor("import")}>
          {t("import")}
        </Button>
        <Button icon="shield" onClick={pickFor("check")}>
          {t("check")}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      <div class="stack file-answer" role="status" aria-busy={answer?.kind === "busy"}>
        {answer && drawAnswer(answer, listed, prefer)}
      </div>
    </>
  );
}

function drawAnswer(answer: Answer, listed: Listed, prefer: (game: StoredGame) => void) {
  if (answer.kind === "refused") return <p class="notice error">{refusalText(answer.error)}</p>;
  if (answer.kind === "preferred") return notice(t("imported.replaced", { count: 1 }));
  if (answer.kind === "busy") {
    return notice(answer.all > 1 ? t("checking.game", answer) : t("importing"));
  }
  const isImport = answer.kind === "import";
  const arrivals = isImport ? withLateChecks(answer.arrivals, listed) : answer.arrivals;
  const card = (game: StoredGame, more: ComponentChildren) => {
    const subject = dotted(
      rulesWords(game, listed.catalogue)[0],
      ...standings(game),
      dateText(game),
    );
    return (
      <VerdictCard game={game} subject={subject}>
        {more}
      </VerdictCard>
    );
  };
  const leftOut = (game: StoredGame) => [
    <p>{t("import.left_out")}</p>,
    verdictOf(game) === "disputed" && (
      <Button onClick={() => prefer(game)}>{t("import.prefer")}</Button>
    ),
  ];
  const cards =
    !isImport && arrivals.length === 1
      ? card(arrivals[0].game, <Findings check={arrivals[0].game.check} />)
      : doubted(isImport ? arrivals.filter(mayBeNews) : arrivals).map((it) =>
          card(it.game, isImport && it.fate === "left_out" && leftOut(it.game)),
        );
  const real = arrivals.filter(({ game }) => verdictOf(game) === "real").length;
  const passed = arrivals.filter(({ game }) => counts(game)).length - real;
  const all = arrivals.length - real;
  const unchecked = arrivals.filter(({ game }) => isUnchecked(game)).length;
  const sum = sentences(
    ...(isImport ? tally(arrivals) : []),
    isImport && arrivals.length > 1 && t("imported.yours"),
    arrivals.length !== 1 && (all > 0 || real === 0) && t("check.passed", { passed, all }),
    real > 0 && (isImport || arrivals.length > 1) && t("check.real", { real }),
    unchecked > 0 && arrivals.length > MOST_CARDS && t("check.waiting", { unchecked }),
    !isImport && t("check.not_kept"),
  );
  return arrivals.length > MOST_CARDS ? [notice(sum), cards] : [cards, sum && notice(sum)];
}

/** A game that came in during an outage gets its check later. */
function withLateChecks(arrivals: Arrival[], { games }: Listed) {
  const byId = new Map(games.map((game) => [game.id, game]));
  return arrivals.map(({ game, fate }) => {
    const kept = fate !== "left_out" && isUnchecked(game) && byId.get(game.id);
    return { game: { ...game, ...kept }, fate };
  });
}

/** These are taken in, and count. On a new device, most of a long history is not confirmed. */
function mayBeNews({ game, fate }: Arrival, _: number, all: Arrival[]) {
  const usual = all.length > MOST_CARDS ? ["waiting", "consistent"] : ["waiting"];
  return fate === "left_out" || !usual.includes(verdictOf(game));
}

/** The games that got no yes though they might have, the worst first. */
function doubted(arrivals: Arrival[]) {
  const gravity = ({ game }: Arrival) =>
    Number(verdictOf(game) === "failed") + Number(!counts(game));
  const areFew = arrivals.length <= MOST_CARDS;
  return arrivals
    .filter(({ game }) => !["passed", "real"].includes(verdictOf(game)))
    .filter(({ game, fate }) => areFew || fate === "left_out" || !isUnchecked(game))
    .sort((one, other) => gravity(other) - gravity(one))
    .slice(0, MOST_CARDS);
}

function tally(arrivals: Arrival[]) {
  return (["added", "replaced", "known"] as const).map((fate) => {
    const count = arrivals.filter((each) => each.fate === fate).length;
    return count > 0 && t(`imported.${fate}`, { count });
  });
}

function notice(text: string) {
  return <p class="notice">{text}</p>;
}

function refusalText(error: unknown) {
  const { code = "", details = {} } = error instanceof ApiError ? error : {};
  const cause = errorText(error, t.find(`error.${code}`) ? t : checkTexts);
  const where = details.game && t("import.game", { game: Number(details.game) });
  return sentences(where, cause, t("import.unchanged"));
}
