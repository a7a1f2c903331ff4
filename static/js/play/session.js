/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { isWon } from "../klondike/position.js";
import { play } from "../klondike/rules.js";

/**
 * @typedef {object} Progress All that there is to know about a game besides its deal.
 * @property {boolean} challenge
 * @property {readonly Move[]} moves
 * @property {readonly Move[]} [undone] What redo would play, in that order.
 * @property {number} [finishAt] The move count at which the finish took over.
 */

/** One game: its line, and the way back and forth along it. */
export class Session {
  /** The moves played, and then those undone. @type {Move[]} */
  #line = [];
  /** The position before each move of the line, and after the last. @type {Position[]} */
  #positions;
  #count = 0;
  /** @type {number | undefined} */
  #finishAt;
  #challenge;

  /**
   * Throws if the rules refuse any of the progress.
   * @param {Position} deal
   * @param {Progress} progress
   */
  constructor(deal, progress = { challenge: false, moves: [] }) {
    this.#positions = [deal];
    this.#append([...progress.moves, ...(progress.undone ?? [])]);
    this.#count = progress.moves.length;
    this.#finishAt = progress.finishAt;
    this.#challenge = progress.challenge;
  }

  get position() {
    return this.#positions[this.#count];
  }

  get count() {
    return this.#count;
  }

  get moves() {
    return this.#line.slice(0, this.#count);
  }

  get challenge() {
    return this.#challenge;
  }

  get isWon() {
    return isWon(this.position);
  }

  get isUntouched() {
    return this.#line.length === 0;
  }

  get canRedo() {
    return this.#count < this.#line.length;
  }

  get canFinish() {
    return !this.isWon && this.position.columns.every((column) => !column.down.length);
  }

  /** @returns {Progress} */
  get progress() {
    const undone = this.#line.slice(this.#count);
    return { challenge: this.#challenge, moves: this.moves, undone, finishAt: this.#finishAt };
  }

  /** The positions that followed an earlier move count, up to this one. @param {number} count */
  positionsSince(count) {
    return this.#positions.slice(count + 1, this.#count + 1);
  }

  /** @param {Move} move */
  play(move) {
    this.#append([move]);
    this.#finishAt = undefined;
  }

  /** Moves that undo and redo treat as one. @param {readonly Move[]} moves */
  finish(moves) {
    const start = this.#count;
    this.#append(moves);
    this.#finishAt = start;
  }

  undo() {
    const isAfterFinish = this.#finishAt !== undefined && !this.canRedo;
    this.rewind(isAfterFinish ? this.#count - Number(this.#finishAt) : 1);
  }

  redo() {
    if (this.#count === this.#finishAt) this.#count = this.#line.length;
    else if (this.canRedo) this.#count += 1;
  }

  /** @param {number} moves */
  rewind(moves) {
    this.#count = Math.max(0, this.#count - moves);
  }

  /** The only way into a challenge: from the deal, with nothing to redo. */
  restart(challenge = this.#challenge) {
    this.#count = 0;
    this.#append([]);
    this.#finishAt = undefined;
    this.#challenge = challenge;
  }

  leaveChallenge() {
    this.#challenge = false;
  }

  /** Replaces whatever was undone. An illegal move changes nothing. @param {readonly Move[]} moves */
  #append(moves) {
    let { position } = this;
    const positions = moves.map((move) => (position = play(position, move)));
    this.#line = this.moves.concat(moves);
    this.#positions = this.#positions.slice(0, this.#count + 1).concat(positions);
    this.#count = this.#line.length;
  }
}
