/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Board } from "./board.js" */
import { play } from "../../klondike/rules.js";
import { Emitter } from "../../play/emitter.js";
import { Session } from "../../play/session.js";
import { action, find, setAttribute } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { gettext, pgettext } from "../shared/text.js";
import { describeMove } from "./describe.js";
import { declareState, pointerTo } from "./game-view.js";

const STEP_MS = 550;

/**
 * The one slider, for watching, shortening and the review: it shows any move of a line on the
 * board, and touches no game. Its controls are in `_timeline.html`.
 * @extends {Emitter<{ step: number }>}
 */
export class Timeline extends Emitter {
  /** @type {readonly Move[]} */
  line = [];
  #board;
  #controls;
  #session;
  #timer = 0;

  /**
   * @param {Board} board
   * @param {Position} deal
   * @param {HTMLElement} controls
   */
  constructor(board, deal, controls) {
    super();
    this.#board = board;
    this.#controls = controls;
    this.#session = new Session(deal);
    /** @type {HTMLInputElement} */
    this.slider = find("[data-timeline]", controls);
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    action("previous", controls).onclick = () => this.goTo(this.count - 1);
    action("next", controls).onclick = () => this.goTo(this.count + 1);
    action("play", controls).onclick = () => (this.#timer ? this.pause() : this.play());
  }

  /** The number of moves made. */
  get count() {
    return this.#session.count;
  }

  get position() {
    return this.#session.position;
  }

  /**
   * Puts a line on the slider. Throws if the rules refuse it.
   * @param {readonly Move[]} line
   * @param {number} count
   */
  show(line, count) {
    this.#session = new Session(this.#session.deal, { challenge: false, moves: line });
    this.line = line;
    this.slider.max = String(line.length);
    this.pause();
    this.#step(count);
  }

  /** @param {number} count */
  goTo(count) {
    this.pause();
    this.#step(count);
    if (!this.count) return;
    const moves = this.#session.moves;
    const before = moves.slice(0, -1).reduce(play, this.#session.deal);
    announce(describeMove(moves[moves.length - 1], before, this.position));
  }

  /**
   * Marks a move on the position shown, until the next step.
   * @param {Move | undefined} move With none, the mark goes.
   */
  pointAt(move) {
    this.#board.show({ position: this.position, hint: move ? pointerTo(move) : undefined });
  }

  play() {
    if (!this.#session.canRedo) this.#step(0);
    this.#setTimer(window.setInterval(() => this.#step(this.count + 1), STEP_MS));
  }

  pause() {
    this.#setTimer(0);
  }

  /** @param {number} timer */
  #setTimer(timer) {
    clearInterval(this.#timer);
    this.#timer = timer;
    const button = action("play", this.#controls);
    button.classList.toggle("playing", Boolean(timer));
    find("span", button).textContent = timer ? gettext("Pause") : pgettext("a recording", "Play");
  }

  /** @param {number} wanted */
  #step(wanted) {
    const session = this.#session;
    session.seek(wanted);
    const { count, position, canRedo } = session;
    const where = gettext("Move %(count)s of %(total)s", { count, total: this.line.length });
    this.#board.show({ position });
    declareState(this.#board, session);
    this.slider.valueAsNumber = count;
    this.slider.setAttribute("aria-valuetext", where);
    find(".where", this.#controls).textContent = where;
    setAttribute(action("previous", this.#controls), "aria-disabled", !count && "true");
    setAttribute(action("next", this.#controls), "aria-disabled", !canRedo && "true");
    if (!canRedo) this.pause();
    this.emit("step", count);
  }
}
