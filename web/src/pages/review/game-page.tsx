/** What every page of a finished game has: its heading, its sheet and its review. */

import "./review.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { pause } from "../../api/http";
import type { FinalSheetPart, ReviewPart } from "../../coach/parts";
import { CheckButton } from "../../fairness/dice-report";
import { VerdictCard } from "../../fairness/verdict";
import { loadCatalogue } from "../../games/catalogue";
import { hasPart, loadPart } from "../../games/registry";
import { checkPatiently } from "../../history/checking";
import { counts, type StoredGame } from "../../history/game";
import { dateText, dotted, ranked, rulesWords } from "../../history/headings";
import { isJudged } from "../../history/measures";
import type { WordedRules } from "../../house-rules/worded";
import type { Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { t as homeTexts } from "../../table/home-texts";
import { oneGameTitle } from "../../table/one-game";
import { FigureTable, Topic } from "../../ui/article";
import { Button } from "../../ui/controls";
import { formatNumber } from "../../ui/format";
import { Icon, type IconName } from "../../ui/icon";
import { NothingJudged, WrittenTurns } from "./left-out";
import { ReviewLoader } from "./loader";
import { Reviewer } from "./reviewer";
import { RuleChanges } from "./rule-changes";
import { t } from "./texts";

/** How long the page waits for a check, before it shows the game without one. */
const CHECK_MS = 1500;

type Showing = {
  /** A shared game comes without what its dice could be checked by. */
  hasCheck: boolean;
  /** For a reader who has not just seen it at the table. */
  leadsWithSheet: boolean;
};
type FrameProps = {
  title?: string;
  /** Above the heading, and beside it. */
  above?: ComponentChildren;
  back?: ComponentChildren;
  /** The links at the foot. */
  children: ComponentChildren;
};

/** Gives the component that draws the page. */
export async function openGame(opened: StoredGame, visit: Visit, showing: Showing) {
  const { hasCheck, leadsWithSheet } = showing;
  const { family } = opened;
  const hasReview = hasPart(family, "review");
  const latest = signal(opened);
  async function check() {
    latest.value = await checkPatiently(opened, visit.signal);
  }
  const [part, sheet, catalogue] = await Promise.all([
    hasReview ? loadPart(family, "review") : null,
    (leadsWithSheet || !hasReview || opened.dice) && hasPart(family, "finalSheet")
      ? loadPart(family, "finalSheet")
      : undefined,
    loadCatalogue().catch(() => []),
    hasCheck && Promise.race([check(), pause(CHECK_MS)]),
  ]);
  const loader = part && new ReviewLoader(latest.value, part, visit.signal);
  const rules = catalogue.find(({ name }) => name === opened.rules);

  return ({ title = t(part ? "title" : "result"), above, back, children }: FrameProps) => {
    const game = latest.value;
    const dice = game.dice ? homeTexts("real_dice") : oneGameTitle(game.record);
    return (
      <Shell title={title} wide={Boolean(part)} class="review">
        {above}
        <div class="review-top">
          <h1>{title}</h1>
          {back}
          <p class="hint">{dotted(...rulesWords(game, catalogue), dice, dateText(game))}</p>
        </div>
        {hasCheck && !counts(game) && <VerdictCard game={game} />}
        {part && loader ? (
          <Reviewed {...{ game, rules, part, sheet, loader, visit, leadsWithSheet }} />
        ) : (
          <>
            <Result game={game} rules={rules} />
            {sheet && <sheet.FinalSheet record={game.record} />}
          </>
        )}
        <div class="row review-links">
          {hasCheck && <CheckButton game={game} />}
          {part && link(`/advice?rules=${game.rules}`, "info", t("about"))}
          {children}
        </div>
      </Shell>
    );
  };
}

export function link(address: string, icon: IconName, text: string, look = "") {
  return (
    <a class={`button ${look}`} href={address}>
      <Icon name={icon} />
      {text}
    </a>
  );
}

type GameProps = { game: StoredGame; rules?: WordedRules };
type ReviewedProps = GameProps & {
  part: ReviewPart;
  sheet?: FinalSheetPart;
  loader: ReviewLoader;
  visit: Visit;
  leadsWithSheet: boolean;
};

function Reviewed({ game, rules, part, sheet, loader, visit, leadsWithSheet }: ReviewedProps) {
  const { review } = loader;
  useErrorBoundary((error) => loader.cannotBeDrawn(error));
  // The review keeps its place in the address, so that is where a reload or Back leads.
  const [showsSheet, setShowsSheet] = useState(
    Boolean(sheet) && leadsWithSheet && !visit.query.has("choice"),
  );
  if (review && !review.players.some(isJudged)) {
    return (
      <>
        <div class="final-sheet">
          {sheet && <sheet.FinalSheet record={game.record} review={review} />}
          <Result game={game} rules={rules} />
          {!sheet && <WrittenTurns review={review} />}
        </div>
        <NothingJudged />
      </>
    );
  }
  return (
    <>
      {sheet && (
        <div class="review-parts">
          <Button aria-pressed={showsSheet} onClick={() => setShowsSheet(true)}>
            {t("sheet")}
          </Button>
          <Button aria-pressed={!showsSheet} onClick={() => setShowsSheet(false)}>
            {t("title")}
          </Button>
        </div>
      )}
      {!(showsSheet && review) && loader.notice}
      {review && !showsSheet ? (
        <Reviewer
          key={review}
          whole={review}
          part={part}
          ownSeat={game.seats[0] ?? 0}
          visit={visit}
        >
          <RuleChanges rules={rules} record={game.record} review={review} />
        </Reviewer>
      ) : (
        <div class="final-sheet">
          {sheet && <sheet.FinalSheet record={game.record} review={review} />}
          <Result game={game} rules={rules} />
        </div>
      )}
    </>
  );
}

function Result({ game, rules }: GameProps) {
  const rows = ranked(game).map((it) => [`${it.place}. ${it.name}`, formatNumber(it.total)]);
  return (
    <Topic title={t("everyone")}>
      <div class="final-ranking">
        <FigureTable headings={[t("player"), t("outcome")]} rows={rows} />
      </div>
      <RuleChanges rules={rules} record={game.record} />
    </Topic>
  );
}
