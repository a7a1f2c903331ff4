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
  #counts = 0;
  #outlook;
  #faceDownCounts;

  /**
   * @param {Layout} layout
   * @param {Outlook} outlook
   */
  constructor(layout, outlook) {
    this.#outlook = outlook;
    this.#faceDownCounts = layout.depths.map(
      (depth, tag) =>
        ((depth * depth) << DEPTHS_SQUARED) |
        (outlook.blocking.countWithin[tag] << FACE_DOWN_BLOCKERS) |
        (outlook.outranking.countWithin[tag] << FACE_DOWN_OUTRANKERS),
    );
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
    this.faceUp0 = this.faceUp1 = this.blockers0 = this.blockers1 = this.#counts = 0;
    for (let index = 0; index < COLUMNS; index++) this.#count(position[index], 1);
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
    this.#counts = survey.#counts;
    const source = sourceOf(step);
    const target = targetOf(step);
    if (source < COLUMNS) this.#exchange(parent[source], child[source]);
    if (target < COLUMNS) this.#exchange(parent[target], child[target]);
  }

  /**
   * @param {number} before
   * @param {number} after
   */
  #exchange(before, after) {
    this.#count(before, -1);
    this.#count(after, 1);
  }

  /**
   * @param {number} column
   * @param {1 | -1} sign Whether the column is added or taken away.
   */
  #count(column, sign) {
    const { blocking, outranking } = this.#outlook;
    const run = runOf(column);
    const tag = tagOf(column);
    const ofChain1 = maskOfChain1(column);
    const inRun = blocking.above[tag] & run;
    this.faceUp0 ^= run & ~ofChain1;
    this.faceUp1 ^= run & ofChain1;
    this.blockers0 ^= blocking.within0[tag] | (inRun & -inRun & ~ofChain1);
    this.blockers1 ^= blocking.within1[tag] | (inRun & -inRun & ofChain1);
    const counts =
      this.#faceDownCounts[tag] |
      (isAny(inRun) << RUN_BLOCKERS) |
      (isAny(outranking.above[tag] & run) << RUN_OUTRANKERS);
    this.#counts += Math.imul(sign, counts);
  }
}
