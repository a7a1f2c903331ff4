/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Board } from "../board/board.js" */
import { Emitter } from "../../play/emitter.js";
import { Session } from "../../play/session.js";
import { describeMove } from "../board/describe.js";
import { declareState, pointerTo } from "../board/game-view.js";
import { action, find, setAttribute } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { gettext, pgettext } from "../shared/text.js";
import { MoveList } from "./move-list.js";

const STEP_MS = 550;
const KEEPS_ITS_KEYS = "dialog, textarea, input:not([data-timeline])";

/**
 * The one slider and list, for watching, shortening and the review: it shows any move of a line on
 * the board, and touches no game. Its controls are in `_viewer.html`.
 * @extends {Emitter<{ step: number, chosen: number }>}
 */
export class Timeline extends Emitter {
  /** @type {readonly Move[]} */
  line = [];
  /**
   * The position before each move of the line, and after the last.
   * @type {readonly Position[]}
   */
  positions = [];
  /** Choosing a move in it goes to just before that move. */
  list = new MoveList((number) => this.#choose(number));
  /** Whether the face-down cards show. */
  isOpen = false;
  #board;
  #controls;
  #session;
  #timer = 0;
  /** In a column, of all the lines shown. It never falls, so the cards seldom change size. */
  #mostCards = 0;

  /**
   * @param {Board} board
   * @param {Position} deal
   * @param {HTMLElement} controls
   * @param {AbortSignal} [signal] Ends its hold on the arrow keys.
   */
  constructor(board, deal, controls, signal) {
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
    find(".scrub", controls).before(this.list.element);
    document.addEventListener("keydown", (event) => this.#followKey(event), { signal });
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
    this.positions = this.#session.positionsSince(-1);
    const columns = this.positions.flatMap((position) => position.columns);
    const heights = new Set(columns.map(({ down, up }) => down.length + up.length));
    this.#mostCards = Math.max(this.#mostCards, ...heights);
    this.#board.makeRoomFor(this.#mostCards);
    this.list.show(line, this.positions);
    this.slider.max = String(line.length);
    this.pause();
    this.#step(count);
  }

  /** @param {number} count */
  goTo(count) {
    this.pause();
    this.#step(count);
    const last = this.count - 1;
    if (last >= 0) announce(describeMove(this.line[last], this.positions[last], this.position));
  }

  /**
   * Marks a move on the position shown, until the next step.
   * @param {Move | undefined} move With none, the mark goes.
   */
  pointAt(move) {
    const { position, isOpen } = this;
    this.#board.show({ position, isOpen, hint: move ? pointerTo(move) : undefined });
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen;
    this.#board.show({ ...this.#board.scene, isOpen });
  }

  play() {
    if (!this.#session.canRedo) this.#step(0);
    this.#setTimer(window.setInterval(() => this.#step(this.count + 1), STEP_MS));
  }

  pause() {
    this.#setTimer(0);
  }

  /** @param {number} number */
  #choose(number) {
    this.pause();
    this.#step(number - 1);
    this.emit("chosen", number);
  }

  /** @param {KeyboardEvent} event */
  #followKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const { count, line } = this;
    const wanted = { ArrowLeft: count - 1, ArrowRight: count + 1, Home: 0, End: line.length }[key];
    if (wanted === undefined || altKey || ctrlKey || metaKey) return;
    if (target instanceof Element && target.closest(KEEPS_ITS_KEYS)) return;
    event.preventDefault();
    this.goTo(wanted);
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
    this.#board.show({ position, isOpen: this.isOpen });
    declareState(this.#board, session);
    this.slider.valueAsNumber = count;
    this.slider.setAttribute("aria-valuetext", where);
    this.list.follow(count);
    setAttribute(action("previous", this.#controls), "aria-disabled", !count && "true");
    setAttribute(action("next", this.#controls), "aria-disabled", !canRedo && "true");
    if (!canRedo) this.pause();
    this.emit("step", count);
  }
}
