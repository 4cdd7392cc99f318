/** The game's view, as the server sends it. Types only. A card is its notation, such as "10H". */

/** @typedef {{ seat: number, card: string, marriage: number }} Play */
/** @typedef {{ plays: Play[], winner: number, points: number }} Trick */

/**
 * @typedef {object} Contract
 * @property {string} game
 * @property {number} declarer
 * @property {string | null} trump
 * @property {boolean} blind
 * @property {number} multiplier
 * @property {number} stake
 * @property {number | null} target in a race for points
 */

/**
 * @typedef {object} Holder one of the three who hold cards
 * @property {number} seat
 * @property {number} cards
 * @property {number} tricks
 * @property {number} side_points
 * @property {number} marriages
 */

/**
 * @typedef {object} Deal
 * @property {number} number
 * @property {number} dealer
 * @property {Holder[]} players from the dealer's left
 * @property {{ seat: number, stage: string, call: string }[]} calls
 * @property {Contract | null} contract
 * @property {Play[]} table
 * @property {Trick | null} last_trick
 * @property {string} [stage] while it is in play
 * @property {number} [turn]
 */

/** @typedef {{ payer: number, payee: number, factors: Record<string, number>, stakes: number }} Payment */

/**
 * @typedef {object} Settlement
 * @property {string} result
 * @property {string | null} grade
 * @property {number} woda_points what the losers need for the lowest grade
 * @property {number[]} losers
 * @property {Payment[]} payments
 * @property {number[]} changes by seat
 */

/**
 * @typedef {object} Hindsight
 * @property {"stakes" | "card_points"} unit
 * @property {{ best: string, loss: number, cards: Record<string, number> }[]} plays
 */

/**
 * @typedef {object} Revealed
 * @property {string[][]} dealt
 * @property {string[][]} hands the same cards, sorted
 * @property {string[]} moves
 * @property {Trick[]} tricks
 * @property {Settlement} settlement
 * @property {Hindsight} [hindsight] in a review
 */
/** @typedef {Deal & Revealed} FinishedDeal */

/**
 * @typedef {object} Game
 * @property {number} seats
 * @property {number} deals
 * @property {number[]} totals
 * @property {{ game: string | null, changes: number[] }[]} rows
 * @property {Deal | null} deal
 * @property {string[]} hand
 * @property {Record<string, number>} marriage_leads
 * @property {FinishedDeal | null} last_deal
 * @property {Record<string, number>} figures of the rules, by name
 * @property {{ rank: string, points: number }[]} ranks from the highest in the game that stands
 */

export {};
