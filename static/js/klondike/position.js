/** @import { Card } from "./cards.js" */
import { KING } from "./cards.js";

/**
 * Both parts run from the table upwards, so the last of `up` is the free card.
 * @typedef {{ down: readonly Card[], up: readonly Card[] }} Column
 */

/**
 * Where every card lies. Positions never change: a move makes a new one.
 * @typedef {object} Position
 * @property {readonly Card[]} stock The first is drawn next.
 * @property {readonly Card[]} waste The last is on top.
 * @property {readonly number[]} foundations The top rank of each suit, 0 while empty.
 * @property {readonly Column[]} columns
 */

export const COLUMNS = 7;

/** @param {Position} position */
export const isWon = (position) => position.foundations.every((rank) => rank === KING);
