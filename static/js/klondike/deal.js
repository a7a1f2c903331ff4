/** @import { Card } from "./cards.js" */
/** @import { Position } from "./position.js" */
import { DECK } from "./cards.js";
import { COLUMNS } from "./position.js";

/**
 * Fisher-Yates, driven by SplitMix32.
 * @param {string} day Like `2026-12-25`.
 * @param {number} candidate
 */
export function shuffle(day, candidate) {
  const cards = [...DECK];
  let state = Number(day.replaceAll("-", "")) * 10 + candidate;
  for (let i = cards.length - 1; i > 0; i--) {
    state = (state + 0x9e3779b9) >>> 0;
    let z = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
    const j = ((z ^ (z >>> 16)) >>> 0) % (i + 1);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

/**
 * Deals row by row; what is left over is the stock.
 * @param {readonly Card[]} cards
 * @returns {Position}
 */
export function layOut(cards) {
  /** @type {Card[][]} */
  const piles = Array.from({ length: COLUMNS }, () => []);
  let dealt = 0;
  for (let row = 0; row < COLUMNS; row++) {
    for (const pile of piles.slice(row)) pile.push(cards[dealt++]);
  }
  const columns = piles.map((pile) => ({ down: pile.slice(0, -1), up: pile.slice(-1) }));
  return { stock: cards.slice(dealt), waste: [], foundations: [0, 0, 0, 0], columns };
}

/**
 * @param {string} day
 * @param {number} candidate
 */
export const deal = (day, candidate) => layOut(shuffle(day, candidate));
