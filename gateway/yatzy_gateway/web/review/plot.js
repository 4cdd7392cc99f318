/** A line plot in SVG, drawn at its real size so that text stays readable on a phone. */

import { h, svg } from "../core/dom.js";
import { useStyles } from "../core/styles.js";

useStyles(import.meta.url, "plot.css");

const MARGIN = { top: 12, right: 14, bottom: 24, left: 40 };
// A tap this near a dot means that dot: half of a 44 px target.
const REACH = 22;

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Line
 * @property {Point[]} points
 * @property {string} colour
 * @property {boolean} [faint]
 * @typedef {Point & {colour: string, symbol?: string, title: string}} Dot
 * @typedef {object} Drawing
 * @property {string} label what the plot shows, for a screen reader
 * @property {Line[]} lines
 * @property {Dot[]} dots
 * @property {{x: number, label: string}[]} xTicks
 * @property {(y: number) => string} formatY
 * @property {{y: number, label: string}} [baseline]
 * @property {[number, number]} [range] the y axis covers at least this
 * @property {Point} [cursor]
 * @property {(x: number) => void} [onPick] gets the x of the dot tapped, or else of the tap
 */

/**
 * Three to six round values that span `low` to `high`.
 * @param {number} low
 * @param {number} high
 */
function roundTicks(low, high) {
  const rough = (high - low || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  // A chance of −1e-17 must not open a step below zero.
  const first = Math.floor(low / step + 1e-6);
  const last = Math.max(Math.ceil(high / step - 1e-6), first + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * @param {Drawing} drawing
 * @param {number} width
 * @param {number} height
 */
function render(drawing, width, height) {
  const { lines, dots, baseline, cursor } = drawing;
  const points = [...lines.flatMap((line) => line.points), ...dots];
  const xs = points.map((point) => point.x);
  const ys = [...points, ...(baseline ? [baseline] : [])].map((point) => point.y);
  ys.push(...(drawing.range ?? []));
  const yTicks = roundTicks(Math.min(...ys), Math.max(...ys));
  const [firstX, lastX] = [Math.min(...xs), Math.max(...xs)];
  const [lowY, highY] = [yTicks[0], yTicks[yTicks.length - 1]];
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const xScale = (right - left) / (lastX - firstX || 1);
  /** @param {number} x */
  const toX = (x) => (lastX === firstX ? (left + right) / 2 : left + (x - firstX) * xScale);
  /** @param {number} y */
  const toY = (y) => bottom - ((y - lowY) / (highY - lowY)) * (bottom - top);
  /** @type {(kind: string, y: number) => SVGElement} */
  const rule = (kind, y) => svg("line", { class: kind, x1: left, x2: right, y1: y, y2: y });

  const plot = svg("svg", { width, height, role: "img", "aria-label": drawing.label });
  for (const y of yTicks) {
    const label = { class: "plot-y", x: left - 6, y: toY(y) };
    plot.append(rule("plot-grid", toY(y)), svg("text", label, drawing.formatY(y)));
  }
  let last = { at: Number.NEGATIVE_INFINITY, room: 0, label: "" };
  for (const { x, label } of drawing.xTicks) {
    const room = 7 * Math.max(label.length, 2) + 14;
    const at = Math.min(toX(x), width - room / 2 + 6);
    if (label === last.label || at - last.at < (room + last.room) / 2) continue;
    last = { at, room, label };
    plot.append(svg("text", { class: "plot-x", x: at, y: height - 6 }, label));
  }
  if (baseline) plot.append(rule("plot-baseline", toY(baseline.y)));
  if (cursor) {
    const x = toX(cursor.x);
    plot.append(svg("line", { class: "plot-cursor", x1: x, x2: x, y1: top, y2: bottom }));
  }
  for (const line of lines) {
    const path = line.points.map(({ x, y }) => `${toX(x).toFixed(1)},${toY(y).toFixed(1)}`);
    plot.append(
      svg("polyline", {
        class: ["plot-line", line.faint && "faint"],
        style: { stroke: line.colour },
        points: path.join(" "),
      }),
    );
  }
  if (baseline) {
    const label = { class: "plot-note", x: right, y: toY(baseline.y) - 5 };
    plot.append(svg("text", label, baseline.label));
  }
  if (cursor) {
    plot.append(svg("circle", { class: "plot-here", cx: toX(cursor.x), cy: toY(cursor.y), r: 4 }));
  }
  for (const { x, y, colour, symbol, title } of dots) {
    plot.append(
      svg(
        "g",
        { class: "plot-dot", transform: `translate(${toX(x)} ${toY(y)})` },
        svg("title", {}, title),
        svg("circle", { r: symbol ? 9 : 4, style: { fill: colour } }),
        svg("text", {}, symbol ?? ""),
      ),
    );
  }

  plot.addEventListener("click", (event) => {
    const frame = plot.getBoundingClientRect();
    const [tapX, tapY] = [event.clientX - frame.left, event.clientY - frame.top];
    /** @param {Point} dot */
    const distance = (dot) => Math.hypot(toX(dot.x) - tapX, toY(dot.y) - tapY);
    const near = dots.filter((dot) => distance(dot) <= REACH);
    near.sort((one, other) => distance(one) - distance(other));
    drawing.onPick?.(near[0]?.x ?? firstX + (tapX - left) / xScale);
  });
  return plot;
}

/** A plot that follows its element's size. */
export function createPlot() {
  const element = h("div", { class: "plot" });
  /** @type {Drawing | undefined} */
  let shown;
  const redraw = () => {
    if (!shown || element.clientWidth === 0) return;
    element.replaceChildren(render(shown, element.clientWidth, element.clientHeight));
  };
  new ResizeObserver(redraw).observe(element);
  return {
    element,
    /** @param {Drawing} drawing */
    draw(drawing) {
      shown = drawing;
      redraw();
    },
  };
}
