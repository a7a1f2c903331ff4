/** Ways to move the cards in view, which the hint, the finish and the fork put together. */

/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { KING, cardOf, rankOf } from "../klondike/cards.js";
import { DRAW, RECYCLE, toColumn, toFoundation } from "../klondike/notation.js";
import { fitsColumn, fitsFoundation } from "../klondike/rules.js";

/**
 * The move to the first column that takes the card.
 * @param {Position} position
 * @param {Card} card
 */
export function ontoColumn(position, card) {
  const target = position.columns.findIndex((column) => fitsColumn(card, column));
  return target < 0 ? null : toColumn(card, target);
}

/**
 * A free card's move, to its foundation if it can.
 * @param {Position} position
 * @param {Card} card
 */
export const upOrAcross = (position, card) =>
  fitsFoundation(card, position) ? toFoundation(card) : ontoColumn(position, card);

/**
 * The moves that send a column's card to its foundation, after a split if a run lies on it.
 * @param {Position} position
 * @param {Card} card
 * @param {Card | undefined} cover The card that lies on it.
 * @returns {Move[] | null}
 */
export function raise(position, card, cover) {
  if (!fitsFoundation(card, position)) return null;
  if (!cover) return [toFoundation(card)];
  const split = ontoColumn(position, cover);
  return split ? [split, toFoundation(card)] : null;
}

/**
 * Every `raise` that the columns allow.
 * @param {Position} position
 */
export function raises(position) {
  const found = [];
  for (const { up } of position.columns) {
    for (let row = 0; row < up.length; row++) {
      const moves = raise(position, up[row], up[row + 1]);
      if (moves) found.push(moves);
    }
  }
  return found;
}

/**
 * Each way to leave a column empty, other than by moving a king.
 * @param {Position} position
 */
export const emptyings = (position) =>
  position.columns
    .filter(({ down, up }) => !down.length && up.length && rankOf(up[0]) < KING)
    .flatMap(({ up }) => stepOntoColumn(position, up[0]));

/**
 * Each way to bring a card back from its foundation.
 * @param {Position} position
 */
export const takeDowns = (position) =>
  position.foundations.flatMap((rank, suit) =>
    rank ? stepOntoColumn(position, cardOf(rank, suit)) : [],
  );

/**
 * @param {Position} position
 * @param {Card} card
 * @returns {Move[][]}
 */
function stepOntoColumn(position, card) {
  const move = ontoColumn(position, card);
  return move ? [[move]] : [];
}

/**
 * The cards of the waste and the stock: drawing reaches them all.
 * @param {Position} position
 */
export const talonOf = ({ stock, waste }) => [...waste, ...stock];

/**
 * The draws that bring a card of the stock or the waste to the top of the waste.
 * @param {Position} position
 * @param {Card} card
 * @returns {Move[]}
 */
export function drawsTo({ stock, waste }, card) {
  const draws = (/** @type {number} */ count) => Array(count).fill(DRAW);
  if (card === waste.at(-1)) return [];
  if (stock.includes(card)) return draws(stock.indexOf(card) + 1);
  return [...draws(stock.length), RECYCLE, ...draws(waste.indexOf(card) + 1)];
}
