/** @import { Card } from "../klondike/cards.js" */
/** @import { Column, Position } from "../klondike/position.js" */
import { DECK, KING, SUITS } from "../klondike/cards.js";

/** @typedef {string} Pile A pile's name: `stock`, `waste`, a suit, or a column from `1` to `7`. */

export const COLUMN_PILES = [..."1234567"];

/** In reading order. */
export const PILES = [...SUITS, "waste", "stock", ...COLUMN_PILES];

/** @param {Pile} pile */
export const isColumn = (pile) => COLUMN_PILES.includes(pile);

/** @param {Pile} pile */
export const isFoundation = (pile) => SUITS.includes(pile);

/**
 * Any pile's cards, from the table upwards.
 * @param {Position} position
 * @param {Pile} pile
 * @returns {Column}
 */
export function cardsIn(position, pile) {
  if (pile === "stock") return { down: [...position.stock].reverse(), up: [] };
  if (pile === "waste") return { down: [], up: position.waste };
  if (isColumn(pile)) return position.columns[Number(pile) - 1];
  const suit = SUITS.indexOf(pile);
  return { down: [], up: DECK.slice(suit * KING, suit * KING + position.foundations[suit]) };
}

/**
 * The cards that can be picked up.
 * @param {Position} position
 * @param {Pile} pile
 */
export function reachableIn(position, pile) {
  const { up } = cardsIn(position, pile);
  return isColumn(pile) ? up : up.slice(-1);
}

/**
 * A card that can be picked up, with all that lies on it.
 * @param {Position} position
 * @param {Card} card
 */
export function runFrom(position, card) {
  const up = position.columns.find((column) => column.up.includes(card))?.up ?? [card];
  return up.slice(up.indexOf(card));
}
