/** The dice of a turn as this page lays them out, and which of them are picked. */

import { placesOf } from "../../dice/dice.js";

/**
 * A hold names faces, so of like dice the server may keep another than the one that was tapped.
 * The page therefore has its own order of the server's dice, in which a tapped die stays put.
 * Every array here is in the server's order, and so are gestures.
 */
export class Hand {
  /** @type {number[]} */
  faces = [];
  /** @type {boolean[]} */
  picked = [];
  /** @type {number[]} for each place on the page, the index of the die that lies there */
  order;
  #roll = "";

  /** @param {number} count */
  constructor(count) {
    this.order = [...Array(count).keys()];
  }

  /**
   * Picks survive a view that brings no new roll, such as someone's arrival.
   * @param {{ turn: number | null, round: number, rolls_made: number, faces: number[], held: boolean[] }} game
   * @returns {boolean} whether the dice changed
   */
  follow({ turn, round, rolls_made, faces, held }) {
    const roll = `${round} ${turn} ${rolls_made}`;
    if (roll === this.#roll) return false;
    this.#roll = roll;
    this.#keepPickedInPlace(held);
    this.faces = faces;
    this.picked = [...held];
    return true;
  }

  /** @param {number} place on the page */
  toggle(place) {
    const die = this.order[place];
    this.picked[die] = !this.picked[die];
  }

  /** @param {string} move */
  diceOf(move) {
    return placesOf(this.faces, move.match(/^hold (\d+)$/)?.[1] ?? "", this.picked);
  }

  get pickedIndices() {
    return [...this.faces.keys()].filter((die) => this.picked[die]);
  }

  /** The move that the roll button makes. It is not legal when all the dice are picked. */
  get move() {
    if (!this.faces.length) return "roll";
    const kept = this.pickedIndices.map((die) => this.faces[die]).sort();
    return `hold ${kept.join("") || "none"}`;
  }

  /** @param {boolean[]} held */
  #keepPickedInPlace(held) {
    const { order, faces, picked } = this;
    const spare = [...faces.keys()].filter((die) => held[die] && !picked[die]);
    for (const tapped of this.pickedIndices.filter((die) => !held[die])) {
      const twin = spare.find((die) => faces[die] === faces[tapped]);
      if (twin === undefined) continue;
      spare.splice(spare.indexOf(twin), 1);
      const [here, there] = [order.indexOf(tapped), order.indexOf(twin)];
      [order[here], order[there]] = [twin, tapped];
    }
  }
}
