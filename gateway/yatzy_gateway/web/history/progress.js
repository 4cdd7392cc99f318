/** Loss per game over time: the one figure that luck has no part in. */

import { topic } from "../advice/article.js";
import { seatColour } from "../core/avatar.js";
import { field, select } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { createPlot } from "../review/plot.js";
import { UNITS } from "../review/units.js";
import { counts } from "./format.js";
import { dateText } from "./headings.js";
import { t } from "./texts.js";

/** @import { GameSummary } from "./format.js" */

const MOST_GAMES = 50;
const MOST_NAMES = 6;

/**
 * Losses compare only within one rule set and unit, so the reader picks which to see.
 * @param {GameSummary[]} games newest first
 * @param {(game: GameSummary) => string} rulesName
 */
export function progressCard(games, rulesName) {
  /** @type {Map<string, GameSummary[]>} */
  const kinds = new Map();
  for (const game of games.filter(counts)) {
    if (!game.losses || ownLosses(game).length === 0) continue;
    const kind = t(`kind.${game.losses.unit}`, { rules: rulesName(game) });
    kinds.set(kind, [game, ...(kinds.get(kind) ?? [])]);
  }
  if (kinds.size === 0) return null;

  const plot = createPlot();
  const legend = h("ul", { class: "plot-legend" });
  /** @param {string} kind */
  const show = (kind) => drawLosses((kinds.get(kind) ?? []).slice(-MOST_GAMES), plot, legend);
  const names = [...kinds.keys()];
  show(names[0]);
  const choice = select(
    names.map((name) => [name, name]),
    names[0],
    show,
  );
  return topic(
    t("progress"),
    h("p", { class: "hint" }, t("progress.about")),
    names.length > 1 && field(t("game"), choice, { inline: true }),
    plot.element,
    legend,
  );
}

/** @param {GameSummary} game */
function ownLosses({ losses, seats, players }) {
  return seats.flatMap((seat) => {
    const loss = losses?.bySeat[seat] ?? null;
    return loss === null ? [] : { name: players[seat].name, loss };
  });
}

/**
 * @param {GameSummary[]} games oldest first
 * @param {ReturnType<typeof createPlot>} plot
 * @param {HTMLElement} legend
 */
function drawLosses(games, plot, legend) {
  const unit = UNITS[games[0].losses?.unit ?? "points"];
  const played = games.flatMap((game, x) =>
    ownLosses(game).map(({ name, loss }) => ({ x, y: loss, name })),
  );
  const names = [...new Set(played.map(({ name }) => name).reverse())].slice(0, MOST_NAMES);
  const lines = names.map((name, index) => ({
    name,
    colour: seatColour(index + 1),
    points: played.filter((point) => point.name === name),
  }));
  plot.draw({
    label: t("progress"),
    lines,
    dots: lines.flatMap(({ name, colour, points }) =>
      points.map(({ x, y }) => ({ x, y, colour, title: `${name}: ${unit.amount(y)}` })),
    ),
    xTicks: games.map((game, x) => ({
      x,
      label: dateText(game, { day: "numeric", month: "short" }),
    })),
    formatY: unit.axis,
    range: [0, 0],
    onPick(x) {
      const game = games[Math.round(x)];
      if (game) navigate(`/review/${game.id}`);
    },
  });
  fill(
    legend,
    lines.map(({ name, colour, points }) => {
      const mean = points.reduce((sum, { y }) => sum + y, 0) / points.length;
      const text = t("progress.mean", { name, loss: unit.amount(mean), count: points.length });
      return h("li", { style: { "--seat": colour } }, text);
    }),
  );
}
