/** @import { Move } from "../../klondike/notation.js" */

/**
 * @typedef {object} Moment
 * @property {number} number The player's move, counted from 1.
 * @property {number} cost How much longer the shortest known win became with it.
 * @property {Move[]} line The better line, whole from the deal. It parts at that move.
 */

/**
 * @typedef {object} Review
 * @property {number[]} lengths The shortest known win that begins with the first `i` moves.
 * @property {Moment[]} moments The costliest first.
 */

export const MAX_MOMENTS = 3;
