/** A check in words: the verdict, and who found what. */

import "./verdict.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon";
import { type Check, type Finding, isFault, type Judged, verdictOf } from "./check";
import { facesOf } from "./draws";
import { t } from "./texts";

const FINDING_ICONS = { passed: "check", failed: "close", unknown: "info" } as const;
export const VERDICT_ICONS = {
  passed: "shield",
  real: "die",
  waiting: "clock",
  consistent: "info",
  failed: "close",
  unproven: "info",
  unchecked: "clock",
  disputed: "info",
} as const;

/** Real dice wait for no check, even while their moves do. */
export function headingOf(game: Judged) {
  const verdict = verdictOf(game);
  return verdict === "unchecked" && game.record.dice === "real" ? "real" : verdict;
}

export function verdictTitle(game: Judged) {
  const verdict = headingOf(game);
  if (verdict !== "passed") return t(`title.${verdict}`);
  return t(facesOf(game.record).length > 0 ? "dice.passed" : "cards.passed");
}

export function RealDiceTag() {
  return (
    <span class="verdict-tag real">
      <Icon name={VERDICT_ICONS.real} />
      {t("tag.real")}
    </span>
  );
}

/** For a list of kept games. One that passes or waits has none, and real dice have their own. */
export function VerdictTag({ game }: { game: { check?: Check } }) {
  const verdict = verdictOf(game);
  if (verdict === "passed" || verdict === "real" || verdict === "waiting" || verdict === "disputed")
    return null;
  return (
    <span class={`verdict-tag ${verdict}`}>
      <Icon name={VERDICT_ICONS[verdict]} />
      {t(`tag.${verdict}`)}
    </span>
  );
}

type CardProps = { game: Judged; subject?: string; children?: ComponentChildren };

/** The verdict and its causes, to stand at the top of a page. `subject` says which game it is. */
export function VerdictCard({ game, subject, children }: CardProps) {
  const verdict = verdictOf(game);
  const faults = game.check ? [...game.check.browser, ...game.check.server].filter(isFault) : [];
  return (
    <section class={`card stack verdict-card ${verdict}`}>
      <h2>
        <Icon name={VERDICT_ICONS[headingOf(game)]} />
        {verdictTitle(game)}
      </h2>
      {subject && <p class="hint">{subject}</p>}
      {faults.length > 0 && <ul class="findings">{faults.map(findingLine)}</ul>}
      <p>{t(`verdict.${verdict}`)}</p>
      {children}
    </section>
  );
}

export function Findings({ check }: { check?: Check }) {
  return (["browser", "server"] as const).map((checker) =>
    check?.[checker].length ? (
      <>
        <h3>{t(`by.${checker}`)}</h3>
        <ul class="findings" aria-label={t(`by.${checker}`)}>
          {check[checker].map(findingLine)}
        </ul>
      </>
    ) : null,
  );
}

function findingLine({ name, outcome, values, fault }: Finding) {
  const cause = fault && t.find(`error.${fault.code}`, fault.details);
  return (
    <li class={outcome}>
      <Icon name={FINDING_ICONS[outcome]} />
      <span>{cause ?? t.named(`${name}.${outcome}`, values)}</span>
    </li>
  );
}
