/** A line plot in SVG, drawn at its real size so that text stays readable on a phone. */

import "./plot.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "./classes";

const MARGIN = { top: 12, right: 14, bottom: 24, left: 40 };
/** Of a digit on an axis, in a wide font. */
const LETTER_WIDTH = 7;
/** A tap this near a dot means that dot: half of a 44 px target. */
const REACH = 22;

type Point = { x: number; y: number };
type Size = { width: number; height: number };
type PlotProps = {
  /** What the plot shows, for a screen reader. */
  label: string;
  lines: { points: Point[]; colour: string; faint?: boolean; dashes?: string }[];
  dots: (Point & { colour: string; symbol?: string; title: string })[];
  xTicks: { x: number; label: string }[];
  formatY(y: number): string;
  baseline?: { y: number; label: string };
  /** The y axis covers at least these. */
  range?: number[];
  cursor?: Point;
  /** Gets the x of the dot tapped, or else of the tap. */
  onPick(x: number): void;
};

export function Plot(props: PlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="plot" ref={frame}>
      {size?.width ? <Drawing {...props} width={size.width} height={size.height} /> : null}
    </div>
  );
}

/** A piece of a line, for a legend. */
export function LineSample({ colour, faint, dashes }: Omit<PlotProps["lines"][number], "points">) {
  return (
    <svg class="plot-sample" width={24} height={8} aria-hidden="true">
      <path
        class={classes("plot-line", { faint })}
        style={{ stroke: colour, strokeDasharray: dashes }}
        d="M0 4H24"
      />
    </svg>
  );
}

function Drawing(props: PlotProps & Size) {
  const { lines, dots, baseline, cursor, range = [], width, height } = props;
  const points = [...lines.flatMap((line) => line.points), ...dots];
  const xs = points.map(({ x }) => x);
  const ys = [...points, ...(baseline ? [baseline] : [])].map(({ y }) => y).concat(range);
  const yTicks = roundTicks(Math.min(...ys), Math.max(...ys));
  const [firstX, lastX] = [Math.min(...xs), Math.max(...xs)];
  const [lowY, highY] = [yTicks[0], yTicks[yTicks.length - 1]];
  const longestY = Math.max(...yTicks.map((y) => props.formatY(y).length));
  const [left, right] = [Math.max(MARGIN.left, LETTER_WIDTH * longestY + 8), width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const xScale = (right - left) / (lastX - firstX || 1);
  const toX = (x: number) => (lastX === firstX ? (left + right) / 2 : left + (x - firstX) * xScale);
  const toY = (y: number) => bottom - ((y - lowY) / (highY - lowY)) * (bottom - top);
  const across = (y: number) => ({ x1: left, x2: right, y1: toY(y), y2: toY(y) });

  let last = { at: -Infinity, room: 0, label: "" };
  const xTicksThatFit = props.xTicks.flatMap(({ x, label }) => {
    const room = LETTER_WIDTH * Math.max(label.length, 2) + 14;
    const at = Math.min(toX(x), width - room / 2 + 6);
    if (label === last.label || at - last.at < (room + last.room) / 2) return [];
    last = { at, room, label };
    return last;
  });

  function pick(event: MouseEvent & { currentTarget: Element }) {
    const frame = event.currentTarget.getBoundingClientRect();
    const [tapX, tapY] = [event.clientX - frame.left, event.clientY - frame.top];
    const distance = (dot: Point) => Math.hypot(toX(dot.x) - tapX, toY(dot.y) - tapY);
    const near = dots.filter((dot) => distance(dot) <= REACH);
    near.sort((one, other) => distance(one) - distance(other));
    props.onPick(near[0]?.x ?? firstX + (tapX - left) / xScale);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap is a short cut to what buttons or links reach
    <svg width={width} height={height} role="img" aria-label={props.label} onClick={pick}>
      {yTicks.map((y) => [
        <line class="plot-grid" {...across(y)} />,
        <text class="plot-y" x={left - 6} y={toY(y)}>
          {props.formatY(y)}
        </text>,
      ])}
      {xTicksThatFit.map(({ at, label }) => (
        <text class="plot-x" x={at} y={height - 6}>
          {label}
        </text>
      ))}
      {baseline && <line class="plot-baseline" {...across(baseline.y)} />}
      {cursor && <path class="plot-cursor" d={`M${toX(cursor.x)} ${top}V${bottom}`} />}
      {lines.map(({ points, colour, faint, dashes }) => (
        <polyline
          class={classes("plot-line", { faint })}
          style={{ stroke: colour, strokeDasharray: dashes }}
          points={points.map(({ x, y }) => `${toX(x)},${toY(y)}`).join(" ")}
        />
      ))}
      {baseline && (
        <text class="plot-note" x={right} y={toY(baseline.y) - 5}>
          {baseline.label}
        </text>
      )}
      {cursor && <circle class="plot-here" cx={toX(cursor.x)} cy={toY(cursor.y)} r={4} />}
      {dots.map(({ x, y, colour, symbol, title }) => (
        <g class="plot-dot" transform={`translate(${toX(x)} ${toY(y)})`}>
          <title>{title}</title>
          <circle r={symbol ? 9 : 4} style={{ fill: colour }} />
          <text>{symbol}</text>
        </g>
      ))}
    </svg>
  );
}

/** Three to six round values that span `low` to `high`. */
function roundTicks(low: number, high: number) {
  const rough = (high - low || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  // A chance of −1e-17 must not open a step below zero.
  const first = Math.floor(low / step + 1e-6);
  const last = Math.max(Math.ceil(high / step - 1e-6), first + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}
