/** Plain searches over every legal move, which the clever ones are held to. */

/** @import { Move } from "../../../static/js/klondike/notation.js" */
/** @import { Position } from "../../../static/js/klondike/position.js" */
import { DECK } from "../../../static/js/klondike/cards.js";
import { isWon } from "../../../static/js/klondike/position.js";
import { legalMoves, play } from "../../../static/js/klondike/rules.js";

/**
 * The whole position but for the order of the columns.
 * @param {Position} position
 */
export const keyOf = ({ stock, waste, columns }) =>
  [
    stock.join(""),
    waste.join(""),
    ...columns.map((c) => `${c.down.length}${c.up.join("")}`).sort(),
  ].join();

/**
 * Each card must go up, and each of the stock be drawn.
 * @param {Position} position
 */
const fewestMovesLeft = ({ stock, foundations }) =>
  foundations.reduce((left, rank) => left - rank, DECK.length + stock.length);

/**
 * Whether any moves lead to the goal, or null if that takes more positions than the limit.
 * @param {Position} start
 * @param {(position: Position) => boolean} isGoal
 * @param {number} limit
 * @param {(position: Position, move: Move) => boolean} allows
 */
export function canReach(start, isGoal, limit, allows = () => true) {
  const seen = new Set([keyOf(start)]);
  const queue = new Queue();
  queue.push(0, start);
  for (let position = queue.pop(); position; position = queue.pop()) {
    if (isGoal(position)) return true;
    if (seen.size > limit) return null;
    for (const move of legalMoves(position)) {
      if (!allows(position, move)) continue;
      const next = play(position, move);
      const key = keyOf(next);
      if (!seen.has(key)) queue.push(fewestMovesLeft(next), next);
      seen.add(key);
    }
  }
  return false;
}

/**
 * @param {Position} start
 * @param {number} limit
 */
export const canBeWon = (start, limit) => canReach(start, isWon, limit);

/**
 * The length of the shortest win, by A*, or null if that takes more positions than the limit.
 * @param {Position} start
 * @param {number} limit
 */
export function shortestWin(start, limit) {
  const seen = new Set();
  const queue = new Queue();
  queue.push(0, { position: start, length: 0 });
  for (let next = queue.pop(); next && seen.size <= limit; next = queue.pop()) {
    const { position, length } = next;
    if (isWon(position)) return length;
    if (seen.size === seen.add(keyOf(position)).size) continue;
    for (const move of legalMoves(position)) {
      const after = play(position, move);
      queue.push(length + 1 + fewestMovesLeft(after), { position: after, length: length + 1 });
    }
  }
  return null;
}

/** Gives back the newest of the items with the lowest number. */
class Queue {
  /** @type {any[][]} */
  #stacks = [];

  /**
   * @param {number} number
   * @param {unknown} item
   */
  push(number, item) {
    (this.#stacks[number] ??= []).push(item);
  }

  pop() {
    return this.#stacks.find((stack) => stack?.length)?.pop();
  }
}
