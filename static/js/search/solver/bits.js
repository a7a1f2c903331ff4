/**
 * Sets of cards as bits. JavaScript has only 32 of them to an integer, so the deck is split in two
 * *chains*: the odd black cards with the even red ones, and the rest. A card fits only on cards of
 * its own chain, so a run is one integer, and any other set is two.
 *
 * A chain has two bits a rank. So a run's lowest bit is its free card and its highest is its head.
 * A shift by two goes one rank up: in a column within the chain, and on a foundation to the other.
 */

/** @import { Card } from "../../klondike/cards.js" */
import { idOf } from "../cards.js";
import * as packing from "./packing.js";

const { ACES, ALL_CARDS, CHAIN_BITS } = packing;

const FIRST_OF_EACH_RANK = ALL_CARDS / ACES;

/** @param {number} id */
export const chainOf = (id) => ((id >> 1) ^ (id >> 2)) & 1;

/** @param {number} id */
export const bitOf = (id) => 1 << (((id >> 2) << 1) | (id & 1));

/**
 * Those of the cards that are in the chain.
 * @param {readonly Card[]} cards
 * @param {number} chain
 */
export const setOf = (cards, chain) =>
  cards.map(idOf).reduce((set, id) => (chainOf(id) === chain ? set | bitOf(id) : set), 0);

/** @param {number} bits */
export const highest = (bits) => 31 - Math.clz32(bits);

/** @param {number} bits */
export const lowest = (bits) => highest(bits & -bits);

/**
 * The number of the set's lowest card, or one beyond the deck if it is empty.
 * @param {number} cards
 * @param {number} chain
 */
export function lowestCard(cards, chain) {
  const place = lowest(cards | (1 << CHAIN_BITS));
  const rank = place >> 1;
  return (rank << 2) | (((rank ^ chain) & 1) << 1) | (place & 1);
}

/**
 * 1 if the set has a member, or else 0, without a branch for the processor to mispredict.
 * @param {number} cards
 */
export const isAny = (cards) => (cards + ALL_CARDS) >> CHAIN_BITS;

const COUNTS = new Uint8Array(1 << 13);
for (let bits = 1; bits < COUNTS.length; bits++) COUNTS[bits] = COUNTS[bits >> 1] + (bits & 1);

/** @param {number} bits At most 26 of them. */
export const count = (bits) => COUNTS[bits & 0x1fff] + COUNTS[bits >> 13];

/** @param {number} cards */
const withTwins = (cards) => ((cards | (cards >> 1)) & FIRST_OF_EACH_RANK) * 0b11;

/**
 * The cards that could be put on any of these in a column.
 * @param {number} cards
 */
export const fittingOn = (cards) => withTwins(cards) >> 2;

/**
 * The cards that any of these could be put on in a column.
 * @param {number} cards
 */
export const landingPlaces = (cards) => (withTwins(cards) << 2) & ALL_CARDS;

/**
 * The cards of a chain that the foundations take next.
 * @param {number} up The chain's cards on the foundations.
 * @param {number} othersUp The other chain's.
 */
export const nextUp = (up, othersUp) => ((othersUp << 2) | ACES) & ~up & ALL_CARDS;
