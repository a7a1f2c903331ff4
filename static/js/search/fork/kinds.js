/**
 * The two cards of one rank and colour are twins, of one kind: they take the same cards and fit on
 * the same cards.
 */

import { KING } from "../../klondike/cards.js";

/** The kind of place that a king fits on: an empty column. */
export const EMPTY = 2 * KING;

/** @param {number} id */
export const kindOf = (id) => id >> 1;

/**
 * The kind that this one fits on: a rank higher, in the other colour.
 * @param {number} kind
 */
export const parentOf = (kind) => Math.min((kind + 2) ^ 1, EMPTY);
