/** The search's memory, and the choice of the positions that go on from one level to the next. */

/** @import { Layout, Packed } from "./position.js" */
import { drawsUntil, takeStep } from "./moves.js";
import { familyOf } from "./position.js";
import * as packing from "./packing.js";

const { COLUMNS, FIELDS, MOVES, STEP_BITS, STOCK, WASTE } = packing;

/** Two units of progress a card, and room to take six cards back. */
export const LEVELS = 2 * 52 + 13;
/** A step goes one or two levels on, so only a few are in use at a time. */
const RING = 4;
const SCORES = 4096;
const OFFERS_PER_PLACE = 10;

/** A node is a packed position, and then its fingerprint in two halves. */
const FINGERPRINT = FIELDS;
const NODE_SIZE = FIELDS + 2;
const VACANT = -1;

// A *link* says how a position is reached: the parent's index in its level, whether that level is
// two back rather than one, and the step.
/** @param {number} link */
const parentOf = (link) => link >> (STEP_BITS + 1);
/** @param {number} link */
const progressOf = (link) => 1 + ((link >> STEP_BITS) & 1);
/** @param {number} link */
const stepOf = (link) => link & ((1 << STEP_BITS) - 1);

export class Beam {
  /** Whether every position that was offered since the start had room. */
  hadRoom = true;
  #capacity;
  #nodes;
  /** For every node of every level, its link. */
  #trail;
  /** The links, scores and traits of positions that are not built yet, by level in the ring. */
  #offers;
  #scores;
  #traits;
  #offerCounts = new Int32Array(RING);
  // The rest is scratch space, since the search allocates nothing.
  #ranked;
  #scoreStarts = new Int32Array(SCORES + 1);
  #seen;
  #familySizes;
  #position = new Int32Array(FIELDS);

  /** @param {number} width Positions a level: at most 65,536, which is what a link can name. */
  constructor(width) {
    const slots = 2 ** (32 - Math.clz32(3 * width));
    this.width = width;
    this.#capacity = OFFERS_PER_PLACE * width;
    this.#nodes = new Int32Array(RING * width * NODE_SIZE);
    this.#trail = new Int32Array(LEVELS * width);
    this.#offers = new Int32Array(RING * this.#capacity);
    this.#scores = new Uint16Array(RING * this.#capacity);
    this.#traits = new Int32Array(RING * this.#capacity);
    this.#ranked = new Int32Array(this.#capacity);
    this.#seen = new Int32Array(slots);
    this.#familySizes = new Int32Array(slots);
  }

  /** @param {Packed} position The only node of level 0. */
  startFrom(position) {
    this.#nodes.set(position);
    this.#offerCounts.fill(0);
    this.hadRoom = true;
  }

  /**
   * Copies a node into a position.
   * @param {number} level
   * @param {number} index
   * @param {Packed} position
   */
  load(level, index, position) {
    const nodes = this.#nodes;
    const at = this.#nodeAt(level, index);
    for (let field = 0; field < FIELDS; field++) position[field] = nodes[at + field];
  }

  /**
   * Offers a step from a node to the level that its progress leads to.
   * @param {number} level
   * @param {number} index
   * @param {number} step
   * @param {number} progress
   * @param {number} score
   * @param {number} traits
   */
  offer(level, index, step, progress, score, traits) {
    const ring = (level + progress) % RING;
    const number = this.#offerCounts[ring]++;
    if (number >= this.#capacity) return;
    const at = ring * this.#capacity + number;
    this.#offers[at] = (((index << 1) | (progress - 1)) << STEP_BITS) | step;
    this.#scores[at] = Math.max(0, Math.min(score, SCORES - 1));
    this.#traits[at] = traits;
  }

  /**
   * Builds a level from its best offers, and returns its size.
   *
   * Left alone, a beam fills with variations of one position, and is lost if that one is. So while
   * there are more offers than places, a family gets no more than `familyLimit` of them.
   * @param {number} level
   * @param {Layout} layout
   * @param {number} familyLimit
   */
  admit(level, layout, familyLimit) {
    const offered = this.#rankOffers(level % RING);
    if (!offered) return 0;
    const width = this.width;
    const position = this.#position;
    const familySizes = this.#familySizes.fill(0);
    this.#seen.fill(VACANT);

    let size = 0;
    let number = 0;
    for (; number < offered && size < width; number++) {
      const at = this.#ranked[number];
      const family = familyOf(this.#traits[at]) & (familySizes.length - 1);
      if (familySizes[family] >= familyLimit && offered - number > width - size) {
        this.hadRoom = false;
        continue;
      }
      const link = this.#offers[at];
      this.load(level - progressOf(link), parentOf(link), position);
      takeStep(position, layout, stepOf(link));
      if (this.#storeIfNew(position, this.#nodeAt(level, size))) {
        familySizes[family]++;
        this.#trail[level * width + size++] = link;
      }
    }
    this.hadRoom = this.hadRoom && number === offered;
    return size;
  }

  /**
   * @param {number} level
   * @param {number} index
   */
  stepsTo(level, index) {
    const steps = [];
    while (level) {
      const link = this.#trail[level * this.width + index];
      steps.push(stepOf(link));
      level -= progressOf(link);
      index = parentOf(link);
    }
    return steps.reverse();
  }

  /**
   * @param {number} level
   * @param {number} index
   */
  #nodeAt(level, index) {
    return ((level % RING) * this.width + index) * NODE_SIZE;
  }

  /**
   * Takes a level's offers out of the ring, best first, and returns how many there are. The
   * counting sort is stable, so every machine breaks ties the same way.
   * @param {number} ring
   */
  #rankOffers(ring) {
    const offered = Math.min(this.#offerCounts[ring], this.#capacity);
    if (offered < this.#offerCounts[ring]) this.hadRoom = false;
    this.#offerCounts[ring] = 0;
    if (!offered) return 0;
    const first = ring * this.#capacity;
    const scores = this.#scores;
    let [least, most] = [SCORES, 0];
    for (let at = first; at < first + offered; at++) {
      least = Math.min(least, scores[at]);
      most = Math.max(most, scores[at]);
    }
    const starts = this.#scoreStarts.fill(0, least, most + 2);
    for (let at = first; at < first + offered; at++) starts[scores[at] + 1]++;
    for (let score = least; score < most; score++) starts[score + 1] += starts[score];
    for (let at = first; at < first + offered; at++) {
      this.#ranked[starts[scores[at]]++] = at;
    }
    return offered;
  }

  /**
   * A position is not new if an earlier node could become it, by drawing alone, in no more moves.
   * The fingerprint is a sum, so the order of the columns makes no difference.
   * @param {Packed} position
   * @param {number} at Where the node goes.
   */
  #storeIfNew(position, at) {
    const nodes = this.#nodes;
    const seen = this.#seen;
    let low = scramble(~(position[STOCK] | position[WASTE]));
    let high = scramble(low);
    for (let index = 0; index < COLUMNS; index++) {
      const hash = scramble(position[index]);
      low = (low + hash) | 0;
      high = (high + Math.imul(hash, hash >>> 16)) | 0;
    }

    let slot = low & (seen.length - 1);
    for (; seen[slot] !== VACANT; slot = (slot + 1) & (seen.length - 1)) {
      const other = seen[slot];
      if (nodes[other + FINGERPRINT] !== low || nodes[other + FINGERPRINT + 1] !== high) continue;
      const draws = drawsUntil(nodes[other + STOCK], nodes[other + WASTE], position[WASTE]);
      if (nodes[other + MOVES] + draws <= position[MOVES]) return false;
    }
    seen[slot] = at;
    for (let field = 0; field < FIELDS; field++) nodes[at + field] = position[field];
    nodes[at + FINGERPRINT] = low;
    nodes[at + FINGERPRINT + 1] = high;
    return true;
  }
}

/** @param {number} bits */
function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
