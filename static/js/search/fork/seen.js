/** @import { State } from "./layout.js" */

export const NONE = -1;

/** The states that searches have met, numbered as they came, in arrays that never grow. */
export class Seen {
  size = 0;
  #buckets;
  #shift;
  #depths;
  #heights;
  #talons;
  #nextInBucket;

  /** @param {number} capacity */
  constructor(capacity) {
    this.capacity = capacity;
    this.#shift = Math.clz32(capacity) + 1; // leaves a bucket for every one or two states
    this.#buckets = new Int32Array(2 ** (32 - this.#shift)).fill(NONE);
    this.#depths = new Int32Array(capacity);
    this.#heights = new Uint16Array(capacity);
    this.#talons = new Int32Array(capacity);
    this.#nextInBucket = new Int32Array(capacity);
  }

  /**
   * Adds a state and gives its number, or `NONE` if one as good is here: the same but for a talon
   * that still holds all of this one's cards, and so can become it.
   * @param {number} depths
   * @param {number} heights
   * @param {number} talon
   */
  add(depths, heights, talon) {
    const bucket = this.#bucketOf(depths, heights);
    for (let at = this.#buckets[bucket]; at !== NONE; at = this.#nextInBucket[at]) {
      const holdsAll = (this.#talons[at] & talon) === talon;
      if (holdsAll && this.#depths[at] === depths && this.#heights[at] === heights) return NONE;
    }
    const index = this.size++;
    this.#depths[index] = depths;
    this.#heights[index] = heights;
    this.#talons[index] = talon;
    this.#nextInBucket[index] = this.#buckets[bucket];
    this.#buckets[bucket] = index;
    return index;
  }

  /**
   * @param {number} index
   * @returns {State}
   */
  at(index) {
    return {
      depths: this.#depths[index],
      heights: this.#heights[index],
      talon: this.#talons[index],
    };
  }

  /**
   * Forgets all but the first states.
   * @param {number} size
   */
  truncate(size) {
    while (this.size > size) {
      const index = --this.size;
      const bucket = this.#bucketOf(this.#depths[index], this.#heights[index]);
      this.#buckets[bucket] = this.#nextInBucket[index];
    }
  }

  /**
   * The talon is left out, so that `add` meets every rival.
   * @param {number} depths
   * @param {number} heights
   */
  #bucketOf(depths, heights) {
    return (Math.imul(depths, 0x9e3779b1) + Math.imul(heights, 0x85ebca6b)) >>> this.#shift;
  }
}
