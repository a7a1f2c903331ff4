/**
 * A position packed into a few integers, and the layout that all positions of one game share.
 *
 * The stock and the waste together are the *talon*. Its cards never change their order, so a set of
 * them is a bit for each place in that order. Face-down cards never move either, so those of a
 * column are one number, its *base*. A column is its run, and above that its *tag*: the run's chain
 * and the base. An empty column is 0.
 * @typedef {Int32Array} Packed The seven columns, and then the fields of `packing.js`.
 */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Position } from "../../klondike/position.js" */
import { DECK, rankOf, suitOf } from "../../klondike/cards.js";
import { talonOf } from "../../play/steps.js";
import { idOf } from "../cards.js";
import { chainOf, count, setOf } from "./bits.js";
import * as packing from "./packing.js";

const { ALL_CARDS, BORROWED, CHAIN_BITS, COLUMNS, FIELDS, FOUNDATIONS, NO_CARD, STOCK, WASTE } =
  packing;

const TAGS = 64;

/** @param {number} column */
export const runOf = (column) => column & ALL_CARDS;

/** @param {number} column */
export const tagOf = (column) => column >>> CHAIN_BITS;

/**
 * All ones if the run is of chain 1, or else 0. A branch on that is mispredicted half of the time.
 * @param {number} column
 */
export const maskOfChain1 = (column) => (column << (31 - CHAIN_BITS)) >> 31;

/**
 * Columns with nothing face down all have base 0, which makes them interchangeable.
 * @param {number} column
 */
export const baseOf = (column) => tagOf(column) >> 1;

/** Where the cards lay at the start, which gives a packed position its meaning. */
export class Layout {
  /** @param {Position} position */
  constructor(position) {
    this.talon = talonOf(position);
    /** The face-down cards of each base. A column's bases are numbered from the table upwards. */
    this.bases = [
      [],
      ...position.columns.flatMap(({ down }) => down.map((_, row) => down.slice(0, row + 1))),
    ];
    this.depths = this.byTag((down) => down.length);
    /** The column that is left when a base is uncovered. */
    this.turnedUp = this.byTag((down) => this.#column(down.slice(0, -1), down.slice(-1)));
    /** Each card's bit in the talon. */
    this.places = new Int32Array(DECK.length);
    this.talon.forEach((card, place) => (this.places[idOf(card)] = 1 << place));
    /** For each chain, the cards at any places. */
    this.talonCards = [0, 1].map((chain) =>
      unionTable(this.talon.map((card) => setOf([card], chain))),
    );
  }

  /**
   * A table with an entry for each tag.
   * @param {(down: readonly Card[], chain: number) => number} entry
   */
  byTag(entry) {
    const table = new Int32Array(TAGS);
    this.bases.forEach((down, base) => table.set([entry(down, 0), entry(down, 1)], 2 * base));
    return table;
  }

  /**
   * The places in the talon whose cards pass a test.
   * @param {(card: Card, place: number) => boolean} test
   */
  placesOf(test) {
    return this.talon.reduce(
      (set, card, place) => (test(card, place) ? set | (1 << place) : set),
      0,
    );
  }

  /**
   * @param {Position} position The start, or one that was reached from it.
   * @returns {Packed}
   */
  pack({ stock, waste, foundations, columns }) {
    const packed = new Int32Array(FIELDS);
    packed.set(columns.map(({ down, up }) => this.#column(down, up)));
    const raised = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
    packed.set([setOf(raised, 0), setOf(raised, 1)], FOUNDATIONS);
    packed[STOCK] = this.placesOf((card) => stock.includes(card));
    packed[WASTE] = this.placesOf((card) => waste.includes(card));
    packed[BORROWED] = NO_CARD;
    return packed;
  }

  /**
   * @param {readonly Card[]} down
   * @param {readonly Card[]} up
   */
  #column(down, up) {
    if (!up.length) return 0;
    const base = this.bases.findIndex((cards) => cards.at(-1) === down.at(-1));
    const chain = chainOf(idOf(up[0]));
    return setOf(up, chain) | ((2 * base + chain) << CHAIN_BITS);
  }
}

/**
 * Given a set for each place in the talon, lets `union` join any of them in three look-ups.
 * @param {readonly number[]} sets
 */
export function unionTable(sets) {
  const table = new Int32Array(3 * 256);
  sets.forEach((members, place) => {
    const [first, bit] = [256 * (place >> 3), 1 << (place & 7)];
    for (let less = 0; less < bit; less++)
      table[first + bit + less] = table[first + less] | members;
  });
  return table;
}

/**
 * @param {Int32Array} table
 * @param {number} places
 */
export const union = (table, places) =>
  table[places & 255] | table[256 + ((places >> 8) & 255)] | table[512 + (places >> 16)];

/**
 * With no talon and nothing face down, each card that is left goes up in one move.
 * @param {Packed} position
 */
export function isCleared(position) {
  let obstacles = position[STOCK] | position[WASTE];
  for (let index = 0; index < COLUMNS && !obstacles; index++) obstacles = baseOf(position[index]);
  return !obstacles;
}

/**
 * Equal for positions with the same cards face down and as many left to draw.
 * @param {Packed} position
 * @param {number} depths Its survey's.
 */
export const traitsOf = (position, depths) => (count(position[STOCK]) << (3 * COLUMNS)) | depths;

/**
 * The low half of the Python solver's 64-bit hash, worked out in halves. Families whose hashes
 * collide share their limit, so any other hash would find other lines.
 * @param {number} traits
 */
export function familyOf(traits) {
  let low = Math.imul(traits, 0x4f6cdd1d);
  let high = (carry(traits, 0x4f6cdd1d) + Math.imul(traits, 0x2545f491)) | 0;
  low ^= (low >>> 29) | (high << 3);
  high ^= high >>> 29;
  high = carry(low, 0x4c957f2d) + Math.imul(low, 0x5851f42d) + Math.imul(high, 0x4c957f2d);
  return Math.imul(low, 0x4c957f2d) ^ high;
}

/**
 * The high half of the product of two unsigned integers of 32 bits.
 * @param {number} a
 * @param {number} b
 */
function carry(a, b) {
  const first = Math.imul(a >>> 16, b & 0xffff) + (Math.imul(a & 0xffff, b & 0xffff) >>> 16);
  const second = Math.imul(a & 0xffff, b >>> 16) + (first & 0xffff);
  return (Math.imul(a >>> 16, b >>> 16) + (first >>> 16) + (second >>> 16)) | 0;
}
