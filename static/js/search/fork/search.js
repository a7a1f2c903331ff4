/** @import { Position } from "../../klondike/position.js" */
/** @import { State } from "./layout.js" */
/** @import { Visit } from "./successors.js" */
import { Frontier } from "./frontier.js";
import { Layout, isAllFaceUp } from "./layout.js";
import { NONE, Seen } from "./seen.js";
import { Successors } from "./successors.js";

/** @typedef {{ card: number, state: State }} Step The card that moved, and the state after it. */

export const CAPACITY = 2_000_000;
const STATES_BETWEEN_CHECKS = 64;

/** Best-first searches within one game, which share the states that they have proven lost. */
export class Search {
  #seen;
  #frontier;
  #parents;
  #movedCards;

  /**
   * @param {Position} start
   * @param {number} capacity The most states to hold, at 23 bytes each.
   */
  constructor(start, capacity) {
    this.layout = new Layout(start);
    this.#seen = new Seen(capacity);
    this.#frontier = new Frontier(capacity);
    this.#parents = new Int32Array(capacity);
    this.#movedCards = new Uint8Array(capacity);
  }

  /**
   * Steps that turn every card face up, which is as good as a win, or why there are none.
   * @param {Position} position The start, or one that was reached from it.
   * @param {() => boolean} mayGoOn
   * @returns {Step[] | "lost" | "undecided"}
   */
  solve(position, mayGoOn) {
    const seen = this.#seen;
    const frontier = this.#frontier.clear();
    const root = seen.size;
    let current = NONE;
    let goal = NONE;
    let isFull = false;

    /** @type {Visit} */
    const visit = (depths, heights, talon, card) => {
      isFull = seen.size === seen.capacity;
      const index = isFull ? NONE : seen.add(depths, heights, talon);
      if (index === NONE) return;
      this.#parents[index] = current;
      this.#movedCards[index] = card;
      frontier.push(index, depths, talon);
      if (isAllFaceUp(depths)) goal = index;
    };
    const successors = new Successors(this.layout, visit);
    const { depths, heights, talon } = this.layout.stateOf(position);
    visit(depths, heights, talon, 0);

    for (let count = 0; goal === NONE && !isFull; count++) {
      current = frontier.pop();
      if (current === NONE) return "lost";
      if (count % STATES_BETWEEN_CHECKS === 0 && !mayGoOn()) break;
      successors.expand(seen.at(current));
    }

    const outcome = goal === NONE ? "undecided" : this.#stepsBetween(root, goal);
    seen.truncate(root); // only an exhausted search proves anything about the states it met
    return outcome;
  }

  /**
   * @param {number} root
   * @param {number} goal
   */
  #stepsBetween(root, goal) {
    const steps = [];
    for (let at = goal; at !== root; at = this.#parents[at]) {
      steps.push({ card: this.#movedCards[at], state: this.#seen.at(at) });
    }
    return steps.reverse();
  }
}
