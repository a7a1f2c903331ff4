/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Filter } from "../../play/hint-route.js" */
/** @import { Hint } from "../../play/hint.js" */
import { parseCardMove } from "../../klondike/notation.js";
import { play } from "../../klondike/rules.js";
import { hint } from "../../play/hint.js";
import { drawsTo, talonOf } from "../../play/steps.js";
import { CAPACITY, Search } from "./search.js";

/** The hints of one game after the fork. What one has proven serves the next. */
export class CheckedHints {
  #start;
  #search;
  /**
   * The states with a win. The search itself remembers only those without.
   * @type {Set<string>}
   */
  #winnable = new Set();

  /** @param {Position} start */
  constructor(start) {
    this.#start = start;
    this.#search = new Search(start, CAPACITY);
  }

  /**
   * The hint among the moves that keep a win. There is one unless the game is lost, or time is up.
   * @param {readonly Move[]} line
   * @param {number} milliseconds How long the searches may take in all.
   * @returns {{ hint: Hint | null, isLost: boolean }}
   */
  after(line, milliseconds) {
    const deadline = performance.now() + milliseconds;
    const here = line.reduce(play, this.#start);
    if (this.#judge(here, deadline) === "lost") return { hint: null, isLost: true };
    /** @type {Filter} */
    const keepsAWin = (position, moves) =>
      this.#judge(reach(position, moves), deadline) === "winnable";
    return { hint: hint(here, line, keepsAWin), isLost: false };
  }

  /**
   * @param {Position} position
   * @param {number} deadline
   */
  #judge(position, deadline) {
    const key = String(Object.values(this.#search.layout.stateOf(position)));
    if (this.#winnable.has(key)) return "winnable";
    const limit = (performance.now() + deadline) / 2; // one hard position leaves time for others
    const outcome = this.#search.solve(position, () => performance.now() < limit);
    if (typeof outcome === "string") return outcome;
    this.#winnable.add(key);
    return "winnable";
  }
}

/**
 * The position after these moves, whose first card may have to be drawn.
 * @param {Position} position
 * @param {readonly Move[]} moves
 */
function reach(position, moves) {
  const { card } = parseCardMove(moves[0]);
  const draws = talonOf(position).includes(card) ? drawsTo(position, card) : [];
  return [...draws, ...moves].reduce(play, position);
}
