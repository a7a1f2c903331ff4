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
 * @property {boolean} [isRewound] Whether the fork has taken it back, so that hints are checked.
 * @property {Shortening} [shortening]
 * @property {boolean} [isBorrowed] Whether it set out from a line that is not the player's own.
 */

/**
 * @typedef {object} Shortening
 * @property {readonly Move[]} line The win that this game set out from.
 * @property {readonly number[]} skipped The places in it of the moves that the player dropped.
 */

/** One game: its line, and the way back and forth along it. */
export class Session {
  /** @type {Shortening | undefined} */
  shortening;
  /**
   * The moves played, and then those undone.
   * @type {Move[]}
   */
  #line = [];
  /**
   * The position before each move of the line, and after the last.
   * @type {Position[]}
   */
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
    this.isRewound = progress.isRewound ?? false;
    this.shortening = progress.shortening;
    this.isBorrowed = progress.isBorrowed ?? false;
  }

  get deal() {
    return this.#positions[0];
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

  /** What redo would play. */
  get ahead() {
    return this.#line.slice(this.#count);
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
    return {
      challenge: this.#challenge,
      moves: this.moves,
      undone: this.ahead,
      finishAt: this.#finishAt,
      isRewound: this.isRewound || undefined,
      shortening: this.shortening,
      isBorrowed: this.isBorrowed || undefined,
    };
  }

  /**
   * The positions that followed an earlier move count, up to this one.
   * @param {number} count
   */
  positionsSince(count) {
    return this.#positions.slice(count + 1, this.#count + 1);
  }

  /** @param {Move} move */
  play(move) {
    this.#append([move]);
    this.#finishAt = undefined;
  }

  /**
   * Moves that undo and redo treat as one.
   * @param {readonly Move[]} moves
   */
  finish(moves) {
    const start = this.#count;
    this.#append(moves);
    this.#finishAt = start;
  }

  undo() {
    const isAfterFinish = this.#finishAt !== undefined && !this.canRedo;
    this.seek(isAfterFinish ? Number(this.#finishAt) : this.#count - 1);
  }

  redo() {
    if (this.#count === this.#finishAt) this.redoAll();
    else this.seek(this.#count + 1);
  }

  redoAll() {
    this.seek(Infinity);
  }

  /**
   * Goes along the line, as near to this move count as it reaches.
   * @param {number} count
   */
  seek(count) {
    this.#count = Math.max(0, Math.min(count, this.#line.length));
  }

  /**
   * Replaces what redo would play.
   * @param {readonly Move[]} moves
   */
  setAhead(moves) {
    const count = this.#count;
    this.#append(moves);
    this.#count = count;
    this.#finishAt = undefined;
  }

  /**
   * Takes up a won challenge at one of its moves.
   * @param {readonly Move[]} line
   * @param {number} count
   * @param {boolean} isBorrowed
   * @param {Shortening} shortening The win to carry over, where that is not this line.
   */
  shorten(line, count, isBorrowed, shortening = { line, skipped: [] }) {
    this.restart(true);
    this.setAhead(line);
    this.seek(count);
    this.shortening = shortening;
    this.isBorrowed = isBorrowed;
  }

  /** A challenge begins only here: from the deal, with nothing to redo. */
  restart(challenge = this.#challenge) {
    this.seek(0);
    this.setAhead([]);
    this.#challenge = challenge;
    this.shortening = undefined;
    this.isBorrowed = false;
    this.isRewound = false;
  }

  leaveChallenge() {
    this.#challenge = false;
    this.shortening = undefined;
  }

  /**
   * Replaces whatever was undone. An illegal move changes nothing.
   * @param {readonly Move[]} moves
   */
  #append(moves) {
    let { position } = this;
    const positions = moves.map((move) => (position = play(position, move)));
    this.#line = this.moves.concat(moves);
    this.#positions = this.#positions.slice(0, this.#count + 1).concat(positions);
    this.#count = this.#line.length;
  }
}
