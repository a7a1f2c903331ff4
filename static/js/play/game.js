/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Refusal, Tap } from "./selection.js" */
/** @import { Session, Shortening } from "./session.js" */
import { Emitter } from "./emitter.js";
import { onlyUsefulMove } from "./one-tap.js";
import { resolveTap } from "./selection.js";

/**
 * @typedef {object} Change
 * @property {"move" | "undo" | "redo" | "redo-all" | "finish" | "rewind" | "restart" | "resume"
 *   | "leave-challenge" | "catch-up"} cause
 * @property {Position} before
 * @property {number} start The move count before it.
 * @property {readonly Move[]} moves Those that were played or taken back.
 */

/**
 * @typedef {object} Events
 * @property {Change} change The session has changed, and has been saved.
 * @property {readonly Move[]} won A challenge has been won by this line.
 * @property {{ was?: Card, refusal?: Refusal }} select A tap has moved nothing.
 * @property {Hint | "finish" | null} hint
 * @property {void} nothing-ahead Redo has come to the end of what it has.
 * @property {void} extra-tap Two taps made a move that one-tap moving would have made.
 * @property {void} unsaved
 * @property {void} unreadable
 */

/**
 * Where the game is kept.
 * @typedef {object} Keeper
 * @property {boolean} isAhead
 * @property {() => { session: Session, wasBroken: boolean }} load
 * @property {(session: Session) => boolean} write
 */

/** With one-tap moving, a second tap this soon on the same pile is a double tap, and is ignored. */
const DOUBLE_TAP_MS = 400;

/**
 * The game, with no DOM: named commands come in, and events go out. Keys, taps and tests all
 * call these commands.
 * @extends {Emitter<Events>}
 */
export class Game extends Emitter {
  /** @type {Card | undefined} */
  selected;
  /**
   * Shortening replaces this, to keep the rest of the old line ahead in redo.
   * @type {(session: Session, move: Move) => void}
   */
  makeMove = (session, move) => session.play(move);
  #save;
  #isOneTapOn;
  /** @type {Tap | undefined} */
  #lastOneTap;

  /**
   * @param {Session} session
   * @param {Keeper} save
   * @param {() => boolean} isOneTapOn
   */
  constructor(session, save, isOneTapOn = () => false) {
    super();
    this.session = session;
    this.#save = save;
    this.#isOneTapOn = isOneTapOn;
  }

  /** @param {Tap | undefined} tap A tap on no pile puts the selected card back. */
  tap(tap) {
    if (this.catchUp() || this.session.isWon || this.#isDoubled(tap)) return;
    const { position } = this.session;
    const was = this.selected;
    const { move, selected, refusal } = tap ? resolveTap(position, was, tap) : {};

    const isOneTap = tap?.card && selected && !was && this.#isOneTapOn();
    const shortcut = isOneTap && onlyUsefulMove(position, selected);
    this.#lastOneTap = shortcut ? tap : undefined;
    const played = move ?? shortcut;
    if (played) {
      this.edit("move", (session) => this.makeMove(session, played));
      if (was && onlyUsefulMove(position, was) === move) this.emit("extra-tap", undefined);
      return;
    }
    this.selected = selected;
    this.emit("select", { was, refusal });
  }

  draw() {
    this.tap({ pile: "stock" });
  }

  undo() {
    if (this.session.count) this.edit("undo", (session) => session.undo());
  }

  redo() {
    if (this.session.canRedo) this.edit("redo", (session) => session.redo());
    else this.emit("nothing-ahead", undefined);
  }

  /** Plays all that is ahead in redo. */
  redoAll() {
    const isDone = !this.session.canRedo || this.edit("redo-all", (session) => session.redoAll());
    if (isDone) this.emit("nothing-ahead", undefined);
  }

  /**
   * Goes back to where the game could still be won.
   * @param {number} count The moves to keep.
   */
  rewindToFork(count) {
    return this.edit("rewind", (session) => {
      session.seek(count);
      session.isRewound = true;
    });
  }

  restart(challenge = this.session.challenge) {
    this.edit("restart", (session) => session.restart(challenge));
  }

  leaveChallenge() {
    this.edit("leave-challenge", (session) => session.leaveChallenge());
  }

  /**
   * Plays on from some move of a won challenge, with the rest of it ahead in redo.
   * @param {readonly Move[]} line
   * @param {number} count
   * @param {boolean} isBorrowed Whether the line is the review's.
   * @param {Shortening} [shortening]
   */
  resume(line, count, isBorrowed = false, shortening) {
    return this.edit("resume", (session) => session.shorten(line, count, isBorrowed, shortening));
  }

  /**
   * Follows what another page has played.
   * @returns {boolean} Whether there was anything to follow.
   */
  catchUp() {
    if (!this.#save.isAhead) return false;
    const { position: before, count: start } = this.session;
    const { session, wasBroken } = this.#save.load();
    this.session = session;
    this.selected = undefined;
    this.emit("change", { cause: "catch-up", before, start, moves: [] });
    if (wasBroken) this.emit("unreadable", undefined);
    return true;
  }

  /**
   * Every change of the session. One that was meant for a position which another page has left
   * behind is dropped.
   * @param {Change["cause"]} cause
   * @param {(session: Session) => void} edit
   */
  edit(cause, edit) {
    if (this.catchUp()) return false;
    const { session } = this;
    const { position: before, count: start, moves: earlier } = session;
    edit(session);
    this.selected = undefined;
    if (!this.#save.write(session)) this.emit("unsaved", undefined);
    if (session.isWon && session.challenge) this.emit("won", session.moves);
    const moves = session.count < start ? earlier.slice(session.count) : session.moves.slice(start);
    this.emit("change", { cause, before, start, moves });
    return true;
  }

  /** @param {Tap | undefined} tap */
  #isDoubled(tap) {
    const last = this.#lastOneTap;
    return tap?.pile === last?.pile && Number(tap?.time) - Number(last?.time) < DOUBLE_TAP_MS;
  }
}
