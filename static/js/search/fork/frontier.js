import { COLUMNS } from "../../klondike/position.js";
import { depthAt } from "./layout.js";
import { NONE } from "./seen.js";

const TALON_SIZE = 24;
const DEALT_CARDS = 28;
/** Uncovering one card is worth spending this many of the talon. */
const DEPTH_WEIGHT = 4;
const RANKINGS = DEPTH_WEIGHT * DEALT_CARDS + TALON_SIZE + 1;

/** The states still to expand, by number: the most promising first, and of those the newest. */
export class Frontier {
  #tops = new Int32Array(RANKINGS);
  #beneath;
  #best = RANKINGS;

  /** @param {number} capacity */
  constructor(capacity) {
    this.#beneath = new Int32Array(capacity);
    this.clear();
  }

  clear() {
    this.#tops.fill(NONE);
    this.#best = RANKINGS;
    return this;
  }

  /**
   * @param {number} index
   * @param {number} depths
   * @param {number} talon
   */
  push(index, depths, talon) {
    let ranking = TALON_SIZE;
    for (let bits = talon; bits; bits &= bits - 1) ranking--;
    for (let column = 0; column < COLUMNS; column++)
      ranking += DEPTH_WEIGHT * depthAt(depths, column);
    this.#beneath[index] = this.#tops[ranking];
    this.#tops[ranking] = index;
    this.#best = Math.min(this.#best, ranking);
  }

  pop() {
    while (this.#tops[this.#best] === NONE) this.#best++;
    if (this.#best === RANKINGS) return NONE;
    const index = this.#tops[this.#best];
    this.#tops[this.#best] = this.#beneath[index];
    return index;
  }
}
