/** What a family of games gives the advice panel, the review and the rules pages. Types only. */

/** @import { RuleSet } from "../core/catalogue.js" */
/** @import { Question } from "../core/dialog.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { View } from "../table/interface.js" */

/**
 * @typedef {object} Advised
 * @property {any} advice the server's, for the position on the table and no other
 * @property {number} level
 * @property {View} view
 * @property {string | null} picked the move that the player's taps amount to
 * @property {(move: string) => void} pick has the board pick a move's dice or card
 */

/**
 * The panel itself waits, retries, and tells of outages and of tables being built.
 * @typedef {object} AdvicePart
 * @property {(advised: Advised) => Child} drawAdvice anew at each tap; it scrolls in the panel,
 *   of which a phone may show only the first 80 px
 * @property {(advised: Advised) => string | null} suggestion the move that the board marks
 * @property {(advised: Advised) => string} spokenAdvice one sentence for a screen reader
 */

/**
 * @typedef {object} GuardPart
 * @property {(question: any, view: View) => Question} guardQuestion words the server's question
 */

/**
 * @typedef {object} ExplanationPart
 * @property {(rules: string, figures: any, description: any) => Child} drawExplanation sections
 *   made with `topic`; the page adds what the server can and cannot enforce
 */

/**
 * One hold, entry or other decision. `value` and `best_value` are in the review's unit.
 * @typedef {object} CommonChoice
 * @property {number} index its place among all players' choices
 * @property {number} round
 * @property {string} move
 * @property {string} best
 * @property {number} value
 * @property {number} best_value
 * @property {number} loss
 * @property {string | null} mark inaccuracy, blunder or turning_point
 * @property {number} luck of the roll that led to it
 * @property {boolean} [by_stand_in]
 * @property {Record<string, number>} [moves] every move's value, give or take a constant; a
 *   marked choice that has them can be tried again
 */
/** @typedef {CommonChoice & Record<string, any>} Choice */

/**
 * @typedef {object} CommonPlayer
 * @property {string} name
 * @property {number} total
 * @property {number} par par + luck − loss is the outcome, in the review's unit
 * @property {number} luck
 * @property {number} loss
 * @property {number} [stand_in_loss]
 * @property {number | null} [percentile] 0 to 1
 * @property {[number, number][]} curve rounds played and value: at the start, after each choice,
 *   and then any further points
 * @property {Choice[]} choices
 */
/** @typedef {CommonPlayer & Record<string, any>} ReviewedPlayer */

/**
 * The review, its players and their choices may each have `other_measures: { name: overlay }`.
 * @typedef {object} CommonReview
 * @property {string} rules
 * @property {string} family
 * @property {string} measure
 * @property {Record<string, number>} marks the least loss that earns each, mildest first
 * @property {ReviewedPlayer[]} players
 * @property {number[]} best_played
 * @property {number[]} luckiest
 */
/** @typedef {CommonReview & Record<string, any>} Review */

/** @typedef {{ review: Review, seat: number, choice: Choice }} Moment */

/**
 * @typedef {object} ReviewPart
 * @property {(review: Review) => import("../review/units.js").UnitName} unit of the measure shown
 * @property {(move: string, review: Review) => Child} drawMove short, for a table's cell
 * @property {(moment: Moment) => Child} drawDice what was chosen from, on felt, in one row
 * @property {(moment: Moment) => Child} drawStanding the sheet or the scores as they were
 * @property {(moment: Moment) => Child} drawWhy called where something was lost
 * @property {(moment: Moment, attempt: (move: string) => void) => { dice: Child, standing: Child }}
 *   drawPractice the same position to play in, with no hint of the answer
 * @property {(review: Review) => Child} [drawCaveat] what this review's measure leaves out
 * @property {(review: Review, measure: string) => { name: string, about: string }} [measureWords]
 *   where the common words for "optimal" and "yardstick" do not fit
 * @property {boolean} [pointsAreByTurn] points look ahead to the end of the turn, not of the game
 * @property {string} [quickMeasure] one that needs no table, for use while a table is being built
 */

/**
 * @typedef {object} RulesPart
 * @property {(rules: RuleSet, description: any) => Child} drawRules sections made with `topic`,
 *   true under `description.settings`, which are complete and come from the page's link; the page
 *   adds the title and the house rules
 * @property {(rules: RuleSet, figures: any, description: any) => Child} [drawTips]
 * @property {(descriptions: any[]) => Child} [drawDifferences] between the family's rule sets
 */

/**
 * A family without it has no personal bests.
 * @typedef {object} BestPart
 * @property {(record: import("../history/format.js").GameRecord, seat: number) => number | null}
 *   result what is compared between games; null if this one does not count
 * @property {boolean} lowerIsBetter
 * @property {(result: number) => string} resultText
 */

/**
 * @typedef {object} Parts
 * @property {BestPart} best
 * @property {AdvicePart} advice
 * @property {GuardPart} guard
 * @property {ExplanationPart} explanation
 * @property {ReviewPart} review
 * @property {RulesPart} rules
 */

export {};
