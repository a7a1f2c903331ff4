/**
 * Cards as the search numbers them: four to a rank, with the two of one colour side by side.
 * Those two are twins, of one kind: they take the same cards and fit on the same cards.
 */

/** @import { Card } from "../../klondike/cards.js" */
import { KING, RANKS } from "../../klondike/cards.js";

/** The search's own order of suits: black, then red. */
export const SUIT_ORDER = "SCHD";

/** The kind of place that a king fits on: an empty column. */
export const EMPTY = 2 * KING;

/** @param {number} rank @param {number} suit */
export const idAt = (rank, suit) => 4 * (rank - 1) + suit;

/** @param {Card} card */
export const idOf = (card) => idAt(RANKS.indexOf(card[0]) + 1, SUIT_ORDER.indexOf(card[1]));

/** @param {number} id @returns {Card} */
export const cardWith = (id) => RANKS[id >> 2] + SUIT_ORDER[id & 3];

/** @param {number} id */
export const kindOf = (id) => id >> 1;

/** The kind that this one fits on: a rank higher, in the other colour. @param {number} kind */
export const parentOf = (kind) => Math.min((kind + 2) ^ 1, EMPTY);
