/** Cards as both searches number them: four to a rank, with the two of one colour side by side. */

/** @import { Card } from "../klondike/cards.js" */
import { RANKS } from "../klondike/cards.js";

/** The searches' own order of suits: black, then red. */
export const SUIT_ORDER = "SCHD";

/**
 * @param {number} rank
 * @param {number} suit
 */
export const idAt = (rank, suit) => 4 * (rank - 1) + suit;

/** @param {Card} card */
export const idOf = (card) => idAt(RANKS.indexOf(card[0]) + 1, SUIT_ORDER.indexOf(card[1]));

/**
 * @param {number} id
 * @returns {Card}
 */
export const cardWith = (id) => RANKS[id >> 2] + SUIT_ORDER[id & 3];
