/**
 * A position packed into a few integers, and the layout that all positions of one search share.
 *
 * The stock and the waste together are the *talon*. Its cards never change their order, so a set of
 * them is a bit for each place in that order. Face-down cards never move either, so those of a
 * column are one number, its *base*. A column is its run, and above that its *tag*: the run's chain
 * and the base. An empty column is 0.
 * @typedef {Int32Array} Packed The seven columns, and then the fields named below.
 */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Position } from "../../klondike/position.js" */
import { DECK, rankOf, suitOf } from "../../klondike/cards.js";
import { COLUMNS } from "../../klondike/position.js";
import { talonOf } from "../../play/steps.js";
import { idOf } from "../cards.js";
import { ALL_CARDS, CHAIN_BITS, chainOf, count, setOf } from "./bits.js";

/** The cards on the foundations, in a field for each chain. */
export const FOUNDATIONS = COLUMNS;
export const STOCK = COLUMNS + 2;
export const WASTE = COLUMNS + 3;
/** The card that the last step took back from a foundation, or `NO_CARD`. */
export const BORROWED = COLUMNS + 4;
export const MOVES = COLUMNS + 5;
export const FIELDS = COLUMNS + 6;

export const NO_CARD = -1;
const TAGS = 64;

/** @param {number} column */
export const runOf = (column) => column & ALL_CARDS;

/** @param {number} column */
export const tagOf = (column) => column >>> CHAIN_BITS;

/** @param {number} column */
export const chainIn = (column) => tagOf(column) & 1;

/**
 * Columns with nothing face down all have base 0, which makes them interchangeable.
 * @param {number} column
 */
export const baseOf = (column) => tagOf(column) >> 1;

/** Where the cards lay when the search began, which gives a packed position its meaning. */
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
    this.start = this.#pack(position);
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
   * @param {readonly Card[]} down
   * @param {readonly Card[]} up
   */
  #column(down, up) {
    if (!up.length) return 0;
    const base = this.bases.findIndex((cards) => cards.at(-1) === down.at(-1));
    const chain = chainOf(idOf(up[0]));
    return setOf(up, chain) | ((2 * base + chain) << CHAIN_BITS);
  }

  /**
   * @param {Position} position
   * @returns {Packed}
   */
  #pack({ stock, waste, foundations, columns }) {
    const packed = new Int32Array(FIELDS);
    packed.set(columns.map(({ down, up }) => this.#column(down, up)));
    const raised = DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
    packed.set([setOf(raised, 0), setOf(raised, 1)], FOUNDATIONS);
    packed[STOCK] = ((1 << stock.length) - 1) << waste.length;
    packed[WASTE] = (1 << waste.length) - 1;
    packed[BORROWED] = NO_CARD;
    return packed;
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
 * @param {Layout} layout
 */
export function familyOf(position, layout) {
  let traits = count(position[STOCK]);
  for (let index = 0; index < COLUMNS; index++) {
    traits = (traits << 3) | layout.depths[tagOf(position[index])];
  }
  let hash = familyHashes.get(traits);
  if (hash === undefined) familyHashes.set(traits, (hash = scramble(BigInt(traits))));
  return hash;
}

/**
 * Arithmetic on 64 bits is slow here, and a game has few families.
 * @type {Map<number, number>}
 */
const familyHashes = new Map();

/**
 * The low bits of the Python solver's hash. Families whose hashes collide share their limit, so any
 * other hash would find other lines.
 * @param {bigint} bits
 */
function scramble(bits) {
  bits = BigInt.asUintN(64, (bits ^ (bits >> 31n)) * 0x2545f4914f6cdd1dn);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 29n)) * 0x5851f42d4c957f2dn);
  return Number(BigInt.asUintN(24, bits ^ (bits >> 32n)));
}
