/** @import { Card } from "./cards.js" */

/** @typedef {string} Move Its text: `D`, `R`, `7H-3` or `AS-F`. */

export const DRAW = "D";
export const RECYCLE = "R";

const CARD_MOVE = /^[A2-9TJQK][SHDC]-[1-7F]$/;

/** Text that is no move at all, as opposed to a move that the rules refuse. */
export class NotationError extends Error {}

/**
 * Columns count from 0 in the code, and from 1 in the text.
 * @param {Card} card
 * @param {number} column
 */
export const toColumn = (card, column) => `${card}-${column + 1}`;

/** @param {Card} card */
export const toFoundation = (card) => `${card}-F`;

/**
 * @param {unknown} text
 * @returns {text is Move}
 */
export const isMove = (text) =>
  typeof text === "string" && (text === DRAW || text === RECYCLE || CARD_MOVE.test(text));

/**
 * @param {unknown} moves
 * @returns {moves is readonly Move[]}
 */
export const isLine = (moves) => Array.isArray(moves) && moves.every(isMove);

/**
 * Whether it is a tap on the stock: a draw, or a turn of the waste.
 * @param {Move} move
 */
export const isDraw = (move) => move === DRAW || move === RECYCLE;

/**
 * The card and the column it goes to, or null for its foundation.
 * @param {Move} move
 * @returns {{ card: Card, column: number | null }}
 */
export function parseCardMove(move) {
  if (!CARD_MOVE.test(move)) throw new NotationError(`${move} is not a move`);
  return { card: move.slice(0, 2), column: move[3] === "F" ? null : Number(move[3]) - 1 };
}
