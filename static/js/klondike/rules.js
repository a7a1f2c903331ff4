/** @import { Card } from "./cards.js" */
/** @import { Move } from "./notation.js" */
/** @import { Column, Position } from "./position.js" */
import { KING, cardOf, isRed, rankOf, suitOf } from "./cards.js";
import { DRAW, RECYCLE, parseCardMove, toColumn, toFoundation } from "./notation.js";
import { isWon } from "./position.js";

/**
 * @typedef {"stock_empty" | "cannot_recycle" | "card_unavailable" | "does_not_fit"
 *   | "already_won" | "not_finished"} Fault
 */

export class IllegalMove extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/**
 * @param {Card} card
 * @param {Column} column
 */
export function fitsColumn(card, column) {
  const top = column.up.at(-1);
  if (!top) return rankOf(card) === KING;
  return rankOf(top) === rankOf(card) + 1 && isRed(top) !== isRed(card);
}

/**
 * @param {Card} card
 * @param {Position} position
 */
export const fitsFoundation = (card, position) =>
  position.foundations[suitOf(card)] === rankOf(card) - 1;

/**
 * The position after the move. Throws `IllegalMove`, or `NotationError` if it is no move.
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function play(position, move) {
  if (isWon(position)) throw new IllegalMove("already_won");
  const { stock, waste, foundations, columns } = position;
  if (move === DRAW) {
    if (!stock.length) throw new IllegalMove("stock_empty");
    return { stock: stock.slice(1), waste: [...waste, stock[0]], foundations, columns };
  }
  if (move === RECYCLE) {
    if (stock.length || !waste.length) throw new IllegalMove("cannot_recycle");
    return { stock: waste, waste: [], foundations, columns };
  }
  const { card, column } = parseCardMove(move);
  return moveCard(position, card, column);
}

/**
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves(position) {
  if (isWon(position)) return [];
  const moves = position.stock.length ? [DRAW] : position.waste.length ? [RECYCLE] : [];
  for (const [card, isSingle] of availableCards(position)) {
    if (isSingle && fitsFoundation(card, position)) moves.push(toFoundation(card));
    position.columns.forEach((column, index) => {
      if (fitsColumn(card, column)) moves.push(toColumn(card, index));
    });
  }
  return moves;
}

/**
 * Each card that can be picked up, and whether nothing lies on it.
 * @param {Position} position
 * @returns {Generator<[Card, boolean]>}
 */
function* availableCards({ waste, foundations, columns }) {
  if (waste.length) yield [waste[waste.length - 1], true];
  for (const [suit, rank] of foundations.entries()) {
    if (rank) yield [cardOf(rank, suit), true];
  }
  for (const { up } of columns) {
    for (const card of up) yield [card, card === up.at(-1)];
  }
}

/**
 * @param {Position} position
 * @param {Card} card
 * @param {number | null} target
 * @returns {Position}
 */
function moveCard(position, card, target) {
  let { waste } = position;
  const foundations = [...position.foundations];
  const columns = [...position.columns];

  let run = [card];
  const source = columns.findIndex((column) => column.up.includes(card));
  if (source >= 0) {
    const { down, up } = columns[source];
    const cut = up.indexOf(card);
    run = up.slice(cut);
    columns[source] = cut
      ? { down, up: up.slice(0, cut) }
      : { down: down.slice(0, -1), up: down.slice(-1) };
  } else if (waste.at(-1) === card) {
    waste = waste.slice(0, -1);
  } else if (foundations[suitOf(card)] === rankOf(card)) {
    foundations[suitOf(card)] -= 1;
  } else {
    throw new IllegalMove("card_unavailable");
  }

  // The fit is judged before the card was lifted, so that its own pile refuses it.
  if (target === null) {
    if (run.length > 1 || !fitsFoundation(card, position)) throw new IllegalMove("does_not_fit");
    foundations[suitOf(card)] += 1;
  } else {
    const landing = position.columns[target];
    if (!fitsColumn(card, landing)) throw new IllegalMove("does_not_fit");
    columns[target] = { down: landing.down, up: [...landing.up, ...run] };
  }
  return { stock: position.stock, waste, foundations, columns };
}
