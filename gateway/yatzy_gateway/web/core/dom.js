/** Builds elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {{ length: number, [index: number]: Child }} Children */
/**
 * `class` may be a list with falsy gaps, `style` maps CSS properties to values, and `onclick` and
 * its like add listeners. Other keys are attributes, left out when null or (except ARIA) false.
 * @typedef {Record<string, any>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what an element holds. Focus stays on the control with the same `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...nodes(children));
  if (!key) return;
  const successor = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** A menu that a press opens may swallow its release. */
const LONGEST_PRESS_MS = 1000;
/** @type {{ target: Node, timer: number, postponed: Map<Element, () => void> } | null} */
let press = null;

function endPress() {
  if (!press) return;
  const { timer, postponed } = press;
  press = null;
  clearTimeout(timer);
  for (const draw of postponed.values()) draw();
}

addEventListener("pointerdown", ({ target }) => {
  endPress();
  if (!(target instanceof Node)) return;
  press = { target, timer: setTimeout(endPress, LONGEST_PRESS_MS), postponed: new Map() };
});
for (const event of ["click", "pointercancel"]) addEventListener(event, endPress);

/**
 * Like `fill`, but only when `data` differs from last time, and not until a press within it is over:
 * a control that is replaced while a finger is on it loses the tap.
 * @param {Element} parent
 * @param {unknown} data everything that `draw` depends on, as JSON
 * @param {() => Child} draw
 */
export function refill(parent, data, draw) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(parent) === signature) return;
  drawnFrom.set(parent, signature);
  const redraw = () => fill(parent, draw());
  if (press && parent.contains(press.target)) press.postponed.set(parent, redraw);
  else redraw();
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      if (value) element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value ?? {})) {
        element.style.setProperty(property, String(setting));
      }
    } else if (name === "class" && Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes | null | undefined} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  element.append(...nodes(children));
  return setAttributes(element, attributes ?? {});
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : String(child)];
}
