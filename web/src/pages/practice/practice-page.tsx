/** /practice: one's own mistakes that are due, the engine's positions, or the one in a link. */

import "./practice.css";
import { loadCatalogue } from "../../games/catalogue";
import { type Grade, tallyOf } from "../../history/puzzles";
import { GameSelect } from "../../house-rules/game-select";
import type { WordedRules } from "../../house-rules/worded";
import { Unanswered } from "../../site/patience";
import type { Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { Button, Field, Select } from "../../ui/controls";
import { formatNumber, sentences } from "../../ui/format";
import { whatWaits } from "./days";
import { Heading } from "./heading";
import { Position } from "./position";
import { DRAWN_SOURCES, type Session, type Source, startSession } from "./session";
import { t } from "./texts";

type Props = { session: Session; catalogue: WordedRules[] };

export async function open(visit: Visit) {
  const catalogue = await loadCatalogue();
  const session = await startSession(visit, catalogue);
  return () => (
    <Shell wide class="practice-page" title={t("title")}>
      <div class="practice-top">
        <h1>{t("title")}</h1>
        <SourceChoice session={session} />
      </div>
      <Stage session={session} catalogue={catalogue} />
    </Shell>
  );
}

function SourceChoice({ session }: { session: Session }) {
  const { source } = session.chosen.value;
  const count = session.mistakes.value.due.length;
  const whose = session.player || t(session.habit ? "source.habit" : "source.own");
  // With none due, a count would read as if there were none at all.
  const own = count > 0 ? `${whose} (${formatNumber(count)})` : whose;
  return (
    <Select<Source>
      aria-label={t("source")}
      data-key="source"
      options={[...(source === "link" ? [source] : []), "own", ...DRAWN_SOURCES]}
      label={(each) => (each === "own" ? own : t(`source.${each}`))}
      value={source}
      onChange={(source) => void session.choose({ source })}
    />
  );
}

function Stage({ session, catalogue }: Props) {
  const stage = session.stage.value;
  if (stage.is === "coming") {
    return (
      <div class="practice-waiting" role="status">
        <Unanswered asked={stage.asked}>
          <p class="hint">{t("coming")}</p>
        </Unanswered>
      </div>
    );
  }
  if (stage.is !== "shown") {
    return stage.is === "bad_link" ? (
      <BadLink session={session} />
    ) : (
      <NoMistakes session={session} />
    );
  }
  const { puzzle, drawn } = stage.showing;
  const rules = catalogue.find(({ name }) => name === puzzle.rules);
  if (!rules) return <p class="notice error">{t("no_such_game")}</p>;
  return (
    <Position {...stage} key={stage.number} session={session} rules={rules}>
      {drawn && <Supply {...{ session, catalogue, rules }} grade={drawn.grade} />}
    </Position>
  );
}

function Supply({
  session,
  catalogue,
  rules,
  grade,
}: Props & { rules: WordedRules; grade: Grade }) {
  const { tried, right } = tallyOf(grade);
  const tally = { right: formatNumber(right), all: formatNumber(tried) };
  // Only the sheets with five dice offer this setting, and only they have a supply.
  const supplied = catalogue.filter(({ settings }) =>
    settings.some(({ name, offered }) => name === "extra_yatzy" && offered),
  );
  return (
    <>
      <p>{sentences(t(`about.${grade}`), tried > 0 && t("tally", tally))}</p>
      <Field inline label={t("game")}>
        <GameSelect
          catalogue={supplied}
          value={rules}
          onChange={({ name }) => void session.choose({ rules: name })}
        />
      </Field>
    </>
  );
}

function NoMistakes({ session }: { session: Session }) {
  const mistakes = session.mistakes.value;
  const hasHadAny = mistakes.later + mistakes.learnt > 0;
  return (
    <section class="card stack entrance">
      <Heading>{t(hasHadAny ? "done" : "none")}</Heading>
      <p>{hasHadAny ? whatWaits(mistakes) : t(session.habit ? "none.habit" : "none.about")}</p>
      <Button look="primary" data-slow onClick={() => session.choose({ source: "suitable" })}>
        {t("to_drawn")}
      </Button>
      {session.isFocused && (
        <a class="button" href="/practice">
          {t(session.player === undefined ? "to_all" : "to_everyones")}
        </a>
      )}
    </section>
  );
}

function BadLink({ session }: { session: Session }) {
  return (
    <section class="card stack entrance">
      <Heading>{t("bad_link")}</Heading>
      <p>{t("bad_link.about")}</p>
      <Button look="primary" data-slow onClick={session.next}>
        {t("to_others")}
      </Button>
    </section>
  );
}
