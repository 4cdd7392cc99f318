/** A review on the page. Whose, by which measure and at which choice is kept in the address. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Review, ReviewPart } from "../../coach/parts";
import { byMeasure, hasGaps, isJudged, leftOutOf, measuresOf } from "../../history/measures";
import { UNITS, unitName } from "../../history/units";
import { enterSubView, type Visit } from "../../site/router";
import { Button, Field, Select } from "../../ui/controls";
import { CURVES, Curve } from "./curve";
import { LeftOut } from "./left-out";
import { MeasuredBy, measureWords } from "./measure";
import { choicesToRetry, Practice } from "./practice";
import { Stepper } from "./stepper";
import { Account, Comparison, Named } from "./summary";
import { t } from "./texts";

/** Safari throws when the address is replaced more than 100 times in ten seconds. */
const ADDRESS_DELAY_MS = 250;

type ReviewerProps = {
  whole: Review;
  part: ReviewPart;
  ownSeat: number;
  visit: Visit;
  /** More for the summary. */
  children: ComponentChildren;
};

export function Reviewer({ whole, part, ownSeat, visit, children }: ReviewerProps) {
  const measures = measuresOf(whole);
  const [measure, setMeasure] = useState(
    measures.find((name) => name === visit.query.get("measure")) ?? measures[0],
  );
  const askedSeat = Number(visit.query.get("player")) - 1;
  const firstSeat = isJudged(whole.players[ownSeat]) ? ownSeat : whole.players.findIndex(isJudged);
  const [seat, setSeat] = useState(askedSeat in whole.players ? askedSeat : firstSeat);
  const [askedStep, setStep] = useState(Number(visit.query.get("choice")) - 1);
  const [curve, setCurve] = useState(
    CURVES.find((name) => name === visit.query.get("curve")) ?? CURVES[0],
  );
  /** Counts the jumps to a choice that must be brought into view. */
  const [jumps, setJumps] = useState(0);
  /** `leave` is there while it lasts. */
  const [practice, setPractice] = useState<{ leave?(): void } | null>(null);
  const summary = useRef<HTMLElement>(null);

  const review = useMemo(() => byMeasure(whole, measure), [whole, measure]);
  const reading = { review, seat, part, unit: UNITS[unitName(review)] };
  const player = review.players[seat];
  const step = askedStep in player.choices ? askedStep : 0;
  const stepping = { ...reading, step, goTo: setStep };
  const choice = player.choices.at(step);
  const count = choicesToRetry(player).length;

  const otherCurve = curve === CURVES[0] ? "" : `&curve=${curve}`;
  const address = `?player=${seat + 1}&choice=${step + 1}&measure=${measure}${otherCurve}`;
  const keepInAddress = () => visit.signal.aborted || history.replaceState(null, "", address);
  useEffect(() => {
    const timer = setTimeout(keepInAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);
  // The review's own address always names the measure, so this is a link to one choice. It is no
  // layout effect, as the router scrolls to the top after those.
  useEffect(() => {
    if (visit.query.has("choice") && !visit.query.has("measure")) setJumps(1);
  }, []);
  useLayoutEffect(() => {
    if (practice) summary.current?.querySelector("button")?.focus();
  }, [practice]);

  function practise() {
    keepInAddress();
    setJumps(0);
    setPractice({ leave: enterSubView(() => setPractice({})) });
  }

  function choosePlayer(other: number) {
    setSeat(other);
    setStep(0);
  }

  function jumpTo(other: number, otherStep: number) {
    setSeat(other);
    setStep(otherStep);
    setJumps(jumps + 1);
  }

  if (practice?.leave) return <Practice {...reading} onLeave={practice.leave} />;
  return (
    <div class="review-columns overview">
      {review.players.length > 1 && (
        <div class="review-players" role="group" aria-label={t("player")}>
          {review.players.map((_, each) => (
            <Button
              aria-pressed={each === seat}
              data-key={`seat-${each}`}
              onClick={() => choosePlayer(each)}
            >
              <Named review={review} seat={each} />
            </Button>
          ))}
        </div>
      )}
      <section class="card stack review-summary" ref={summary}>
        <h2>{player.name}</h2>
        <LeftOut player={player} />
        {isJudged(player) && [<Account {...reading} />, <MeasuredBy {...reading} />]}
        {children}
        {count > 0 && (
          <Button look="primary" data-key="retry" onClick={practise}>
            {t("try_again", { count })}
          </Button>
        )}
      </section>
      {(player.curve.length > 0 || !hasGaps(review)) && (
        <Curve {...stepping} jumpTo={jumpTo} shown={curve} show={setCurve} />
      )}
      {(choice || leftOutOf(player).length === 0) && (
        <Stepper {...stepping} jumps={jumps} onLeave={keepInAddress} />
      )}
      <div class="review-standing">
        {choice && <part.Standing review={review} seat={seat} choice={choice} />}
      </div>
      <div class="stack review-others">
        <Comparison {...reading} />
        {(measures.length > 1 || part.Caveat) && (
          <div class="card stack">
            {measures.length > 1 && (
              <Field inline label={t("measure")} hint={measureWords(reading).about}>
                <Select<string>
                  data-key="measure"
                  options={measures}
                  label={(name) => measureWords(reading, name).name}
                  value={measure}
                  onChange={setMeasure}
                />
              </Field>
            )}
            {part.Caveat && <part.Caveat review={review} />}
          </div>
        )}
      </div>
    </div>
  );
}
