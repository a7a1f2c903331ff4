/** @import { Line, Posting, Standing } from "./posting.js" */
/** @import { Store } from "./storage.js" */
import { isLine } from "../klondike/notation.js";
import { Emitter } from "../play/emitter.js";
import { closesAt } from "./clock.js";
import { Games, isWinningLine } from "./games.js";
import { NONE, erase, isSameLine, learn, win, withdraw } from "./posting.js";

export const DAYS_KEPT = 100;

/**
 * Each day's best line and posting. They are read from storage at every use, since another tab
 * may have changed them.
 * @extends {Emitter<{ change: void }>}
 */
export class Postings extends Emitter {
  #store;

  /** @param {Store} store */
  constructor(store) {
    super();
    this.#store = store;
  }

  /** The days that have a posting, the earliest first. */
  get days() {
    return this.#store.days.filter((day) => this.#store.record(day).posting);
  }

  /**
   * @param {string} day
   * @returns {Posting}
   */
  of(day) {
    const { posting } = this.#store.record(day);
    return posting?.state && isLine(posting.moves ?? []) ? posting : NONE;
  }

  /** @param {string} day */
  best(day) {
    const { best } = this.#store.record(day);
    return isLine(best) ? best : undefined;
  }

  /**
   * Applies an event of the state machine.
   * @param {string} day
   * @param {(posting: Posting) => Posting} event
   * @param {{ best?: Line }} [alongside]
   * @returns {boolean} Whether it will outlast the page.
   */
  apply(day, event, alongside = {}) {
    const before = this.#store.record(day);
    const changes = { posting: event(this.of(day)), ...alongside };
    if (JSON.stringify({ ...before, ...changes }) === JSON.stringify(before)) return true;
    if (!before.posting) this.#makeRoom();
    const willLast = this.#store.update(day, changes);
    this.emit("change", undefined);
    return willLast;
  }

  /**
   * @param {string} day
   * @param {Line} moves
   */
  noteWin(day, moves) {
    return this.apply(day, (posting) => win(posting, moves), this.#withBest(day, moves));
  }

  /** Notes each saved win once, whichever page or release made it, and however that page ended. */
  noteSavedWins() {
    const games = new Games(this.#store);
    for (const game of games.all) {
      const { day, challenge, moves, isNoted } = game;
      if (isNoted || challenge !== true || !isLine(moves) || !isWinningLine(moves)) continue;
      if (this.noteWin(day, moves)) games.replace(day, { ...game, isNoted: true });
    }
  }

  /**
   * @param {string} day
   * @param {Line} moves
   */
  withdraw(day, moves) {
    const posting = withdraw(this.of(day), moves);
    const isGone = isSameLine(moves, this.best(day)) && !isSameLine(moves, posting.moves);
    this.apply(day, () => posting, isGone ? { best: posting.moves } : {});
  }

  /**
   * @param {string} day
   * @param {{ standing: Standing, moves: Line } | null} result
   */
  learn(day, result) {
    if (this.of(day).owesDeletion || (!result && this.of(day) === NONE)) return;
    this.apply(
      day,
      (posting) => learn(posting, result),
      result ? this.#withBest(day, result.moves) : {},
    );
  }

  /**
   * @param {string} day
   * @param {boolean} wasPostUnderWay
   */
  erase(day, wasPostUnderWay) {
    this.apply(day, (posting) => erase(posting, wasPostUnderWay), { best: undefined });
  }

  /**
   * The player has heard what became of a win, or has declined to post it.
   * @param {string} day
   */
  acknowledge(day) {
    this.apply(day, (posting) => ({ ...posting, isNews: false }));
  }

  /**
   * Whether the server has been seen to close the day. The device's clock is not used.
   * @param {string} day
   */
  isClosed(day) {
    return this.#store.record(day).isClosed === true;
  }

  /** @param {number} instant A time that the server has reached. */
  closeDaysUntil(instant) {
    const closed = this.days.filter((day) => closesAt(day) <= instant && !this.isClosed(day));
    for (const day of closed) this.#store.update(day, { isClosed: true });
    if (closed.length) this.emit("change", undefined);
  }

  /**
   * @param {string} day
   * @param {Line} moves
   */
  #withBest(day, moves) {
    return moves.length < (this.best(day)?.length ?? Infinity) ? { best: moves } : {};
  }

  /** The earliest days go first, but never one that still has something to send. */
  #makeRoom() {
    for (const day of this.days.slice(0, 1 - DAYS_KEPT)) {
      const { state, owesDeletion } = this.of(day);
      if (state === "waiting" || owesDeletion) continue;
      this.#store.update(day, { posting: undefined, best: undefined });
    }
  }
}
