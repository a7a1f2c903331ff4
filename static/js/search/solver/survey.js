/** @import { Outlook } from "./estimate.js" */
/** @import { Layout, Packed } from "./position.js" */
import { isAny } from "./bits.js";
import { sourceOf, targetOf } from "./moves.js";
import * as packing from "./packing.js";
import { maskOfChain1, runOf, tagOf } from "./position.js";

const { COLUMNS } = packing;

// Five counts share one integer, from these bits up, so that one addition serves them all.
const DEPTHS_SQUARED = 0;
const FACE_DOWN_BLOCKERS = 8;
const RUN_BLOCKERS = 13;
const FACE_DOWN_OUTRANKERS = 18;
const RUN_OUTRANKERS = 23;

// The fields of a row in the table. The blockers take one for each chain.
const [DEPTH, WOULD_BLOCK, WOULD_OUTRANK, COUNTS, BLOCKERS] = [0, 1, 2, 3, 4];
const ROW = 8;

/**
 * What the bound and the estimate need to know of a position's columns. A step changes two of them
 * at most, so a child's survey is its parent's with those two exchanged.
 */
export class Survey {
  // The face-up cards of each chain.
  faceUp0 = 0;
  faceUp1 = 0;
  // The face-down cards that block, and one blocking card of each run that has any.
  blockers0 = 0;
  blockers1 = 0;
  /** How many cards lie face down in each column, three bits a column. */
  depths = 0;
  #counts = 0;
  /** A row for each tag. One table is read faster than six. */
  #table;

  /**
   * @param {Layout} layout
   * @param {Outlook} outlook
   */
  constructor(layout, { blocking, outranking }) {
    this.#table = new Int32Array(ROW * layout.depths.length);
    layout.depths.forEach((depth, tag) => {
      const row = this.#table.subarray(ROW * tag);
      row[DEPTH] = depth;
      row[WOULD_BLOCK] = blocking.above[tag];
      row[WOULD_OUTRANK] = outranking.above[tag];
      row[BLOCKERS] = blocking.within0[tag];
      row[BLOCKERS + 1] = blocking.within1[tag];
      row[COUNTS] =
        ((depth * depth) << DEPTHS_SQUARED) |
        (blocking.countWithin[tag] << FACE_DOWN_BLOCKERS) |
        (outranking.countWithin[tag] << FACE_DOWN_OUTRANKERS);
    });
  }

  get depthsSquared() {
    return (this.#counts >> DEPTHS_SQUARED) & 255;
  }

  get faceDownBlockers() {
    return (this.#counts >> FACE_DOWN_BLOCKERS) & 31;
  }

  get runBlockers() {
    return (this.#counts >> RUN_BLOCKERS) & 31;
  }

  get faceDownOutrankers() {
    return (this.#counts >> FACE_DOWN_OUTRANKERS) & 31;
  }

  get runOutrankers() {
    return this.#counts >> RUN_OUTRANKERS;
  }

  /** @param {Packed} position */
  take(position) {
    this.faceUp0 = this.faceUp1 = this.blockers0 = this.blockers1 = this.depths = this.#counts = 0;
    for (let index = 0; index < COLUMNS; index++) this.#count(index, position[index], 1);
  }

  /**
   * @param {Survey} survey The parent's.
   * @param {Packed} parent
   * @param {number} step
   * @param {Packed} child
   */
  takeAfter(survey, parent, step, child) {
    this.faceUp0 = survey.faceUp0;
    this.faceUp1 = survey.faceUp1;
    this.blockers0 = survey.blockers0;
    this.blockers1 = survey.blockers1;
    this.depths = survey.depths;
    this.#counts = survey.#counts;
    const source = sourceOf(step);
    const target = targetOf(step);
    if (source < COLUMNS) this.#exchange(source, parent[source], child[source]);
    if (target < COLUMNS) this.#exchange(target, parent[target], child[target]);
  }

  /**
   * @param {number} index
   * @param {number} before
   * @param {number} after
   */
  #exchange(index, before, after) {
    this.#count(index, before, -1);
    this.#count(index, after, 1);
  }

  /**
   * @param {number} index
   * @param {number} column
   * @param {1 | -1} sign Whether the column is added or taken away.
   */
  #count(index, column, sign) {
    const table = this.#table;
    const run = runOf(column);
    const row = ROW * tagOf(column);
    const ofChain1 = maskOfChain1(column);
    const inRun = table[row + WOULD_BLOCK] & run;
    this.faceUp0 ^= run & ~ofChain1;
    this.faceUp1 ^= run & ofChain1;
    this.blockers0 ^= table[row + BLOCKERS] | (inRun & -inRun & ~ofChain1);
    this.blockers1 ^= table[row + BLOCKERS + 1] | (inRun & -inRun & ofChain1);
    this.depths ^= table[row + DEPTH] << (3 * (COLUMNS - 1 - index));
    const counts =
      table[row + COUNTS] |
      (isAny(inRun) << RUN_BLOCKERS) |
      (isAny(table[row + WOULD_OUTRANK] & run) << RUN_OUTRANKERS);
    this.#counts += Math.imul(sign, counts);
  }
}
