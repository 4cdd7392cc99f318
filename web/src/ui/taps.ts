/**
 * A tap means what was at rest under the finger when it came down. A control that has just
 * appeared, moved, been uncovered or been tapped is *settling*, and takes none for a moment.
 *
 * A control that is drawn anew stays the same one if its `data-key`, or else its label, does.
 * A new `data-context` round it makes it another. `data-repeats` marks one that is meant to be
 * tapped in quick succession, and `data-slow` one where a second tap costs dearly, whatever has
 * taken its place by then. Nothing within `aria-busy` can be pressed.
 */

/** Longer than the gap in a double tap, and shorter than it takes to see something and reach it. */
const SETTLE_MS = 300;
/** Longer than the gap in a slow double tap, and shorter than it takes to weigh a roll. */
const SLOW_SETTLE_MS = 800;
/** After a smaller shift, a finger that was aimed at a control still hits it. */
const SHIFT_PX = 12;

/** A dialog counts for its backdrop, on which a tap closes it. */
const CONTROLS = "a[href], button, dialog, input, label, select, summary, textarea";
const REPEATING = "[data-repeats], dialog, input:not([type=checkbox]), select, textarea";
const BUSY = '[aria-busy="true"]';

/** Times are on the clock of `performance.now()`. */
type Sighting = { key: string; box: DOMRect; settlesAt: number };
type Press = { x: number; y: number; at: number };

/** The controls that a finger can reach. */
let sightings = new Map<Element, Sighting>();
let press: Press | null = null;
/** `slowBox` is where the control lay, if it was a slow one. */
let lastTap: (Press & { slowBox?: DOMRect }) | null = null;
let beganOnButton = false;
let timer = 0;
const changes = new MutationObserver(() => survey());

export function guardTaps() {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  changes.observe(document.body, everything);
  const first = { capture: true };
  // The reader's own scrolling moves nothing by surprise, and an animation was seen as it began.
  for (const event of ["scroll", "resize", "animationend", "transitionend"]) {
    addEventListener(event, noteBoxes, first);
  }
  addEventListener("pointerdown", notePress, first);
  for (const event of ["pointercancel", "keydown"]) addEventListener(event, forgetPress, first);
  addEventListener("click", judgeClick, first);
  addEventListener("mousedown", preventSelection, first);
}

/** The second half of a double click falls through a settling button, and would select text. */
function preventSelection(event: MouseEvent) {
  if (event.detail <= 1) {
    // A scroll is told of only with the next frame.
    noteBoxes();
    beganOnButton = [...sightings].some(
      ([control, { box }]) => control.matches("a, button, summary") && isWithin(box, event),
    );
  } else if (beganOnButton) event.preventDefault();
}

function notePress({ clientX, clientY, timeStamp }: PointerEvent) {
  press = { x: clientX, y: clientY, at: timeStamp };
}

function forgetPress() {
  press = null;
}

/** A click that follows no press comes from a keyboard, a screen reader or a label. */
function judgeClick(event: MouseEvent) {
  const tap = press;
  press = null;
  const target = event.target instanceof Element ? event.target : null;
  if (target?.closest(BUSY) || (tap && isTooEarly(tap, target))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (tap && target?.closest(CONTROLS)) {
    const slowBox = target.closest("[data-slow]")?.getBoundingClientRect();
    lastTap = { ...tap, at: performance.now(), slowBox };
    survey();
  }
}

function isTooEarly({ x, y, at }: Press, target: Element | null) {
  // The style sheet lets a pointer through what is settling, so the target may lie beneath it.
  document.documentElement.classList.add("all-solid");
  const topmost = document.elementFromPoint(x, y);
  document.documentElement.classList.remove("all-solid");
  return [target, topmost].some((element) => {
    const control = element?.closest(CONTROLS);
    return control && (sightings.get(control)?.settlesAt ?? 0) > at;
  });
}

function survey() {
  const now = performance.now();
  const earlier = new Map<string, Sighting[]>();
  for (const sighting of sightings.values()) {
    if (!earlier.get(sighting.key)?.push(sighting)) earlier.set(sighting.key, [sighting]);
  }
  sightings = new Map();
  for (const control of reachableControls()) {
    const box = control.getBoundingClientRect();
    if (box.width === 0) continue;
    const key = keyOf(control);
    const before = earlier.get(key)?.find((sighting) => !hasShifted(sighting.box, box));
    sightings.set(control, { key, box, settlesAt: settlingTime(control, box, before, now) });
  }
  markSettling(now);
}

function settlingTime(control: Element, box: DOMRect, before: Sighting | undefined, now: number) {
  const isUnderSlow = lastTap?.slowBox && overlap(box, lastTap.slowBox);
  const afterTap = isUnderSlow || control.matches("[data-slow]") ? SLOW_SETTLE_MS : SETTLE_MS;
  let settlesAt = before?.settlesAt ?? now + SETTLE_MS;
  if (lastTap && (isUnderSlow || isWithin(box, lastTap)) && !control.matches(REPEATING)) {
    settlesAt = Math.max(settlesAt, lastTap.at + afterTap);
  }
  // A slow answer changes what a button does just as an impatient finger comes back to it.
  if (control.closest(BUSY)) return settlesAt > now ? Infinity : settlesAt;
  return Math.min(settlesAt, now + afterTap);
}

function markSettling(now: number) {
  let next = Infinity;
  for (const [control, { settlesAt }] of sightings) {
    control.toggleAttribute("data-settling", settlesAt > now);
    if (settlesAt > now) next = Math.min(next, settlesAt);
  }
  changes.takeRecords();
  clearTimeout(timer);
  if (Number.isFinite(next)) timer = setTimeout(survey, Math.ceil(next - now));
}

function noteBoxes() {
  for (const [control, sighting] of sightings) sighting.box = control.getBoundingClientRect();
}

function reachableControls() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : document.querySelectorAll(CONTROLS);
}

function keyOf(control: Element) {
  const names = ["data-key", "aria-label", "aria-labelledby"];
  const name = names.map((attribute) => control.getAttribute(attribute)).find(Boolean);
  const context = control.closest("[data-context]")?.getAttribute("data-context");
  return `${context} ${control.tagName} ${name ?? control.textContent}`;
}

function hasShifted(from: DOMRect, to: DOMRect) {
  const across = to.left + to.right - from.left - from.right;
  const down = to.top + to.bottom - from.top - from.bottom;
  return Math.hypot(across, down) / 2 > SHIFT_PX;
}

function isWithin({ left, right, top, bottom }: DOMRect, { x, y }: Pick<Press, "x" | "y">) {
  return left <= x && x <= right && top <= y && y <= bottom;
}

function overlap(one: DOMRect, other: DOMRect) {
  const across = one.left < other.right && other.left < one.right;
  return across && one.top < other.bottom && other.top < one.bottom;
}
