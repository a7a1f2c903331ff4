/** @typedef {string} Card Its two letters, rank then suit: `AS`, `TD`. */

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const KING = RANKS.length;

/** @type {readonly Card[]} */
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/**
 * 1 for an ace, up to 13 for a king.
 * @param {Card} card
 */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/**
 * The suit's place in `SUITS`, which is also its foundation's.
 * @param {Card} card
 */
export const suitOf = (card) => SUITS.indexOf(card[1]);

/** @param {Card} card */
export const isRed = (card) => card[1] === "H" || card[1] === "D";

/**
 * @param {number} rank
 * @param {number} suit
 * @returns {Card}
 */
export const cardOf = (rank, suit) => RANKS[rank - 1] + SUITS[suit];
