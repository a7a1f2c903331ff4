/** @import { Move } from "../../klondike/notation.js" */
/** @import { Shortening } from "../../play/session.js" */
/** @import { App } from "../board/context.js" */
import { action, find, fromTemplate } from "../shared/dom.js";
import { closeQuestion, confirm, focusMainControl, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";
import { HistoryEntry } from "./history-entry.js";
import { offerOpenCards } from "./open-cards.js";
import { keepRestAhead } from "./playing-on.js";
import { Timeline } from "./timeline.js";

/** @type {Viewer | undefined} */
let open;

/**
 * Borrows the board for a line on the slider, in the toolbar's place. The game is untouched
 * unless the player plays on from there. Its user fills `panel`, marks `timeline.list`, and shows
 * a line at `entry.kept.count ?? 0`, which is where the slider stood before a reload.
 */
export class Viewer {
  #app;
  #closed = new AbortController();
  /** It is aborted when the viewer closes. */
  signal = this.#closed.signal;
  element = fromTemplate("viewer-template");
  /** Whether the line on the slider is not the player's own. */
  isBorrowed = false;
  /**
   * What playing on carries over, where that is not the line on the slider.
   * @type {Shortening | undefined}
   */
  shortening;
  /** Called once it has closed, unless that was to play on. */
  onLeft = () => {};
  /**
   * Hears the keys in the game's place.
   * @type {(event: KeyboardEvent) => void}
   */
  onKey = () => {};
  /** The room above the slider. */
  panel = find(".panel", this.element);

  /**
   * @param {App} app
   * @param {"shorten" | "review"} name The command that opens it.
   * @param {string} label
   */
  constructor(app, name, label) {
    if (open) open.#takeDown();
    open = this;
    this.#app = app;
    closeQuestion();
    toast();
    keepRestAhead(app);
    app.view.lend(true);
    this.timeline = new Timeline(app.view.board, app.game.session.deal, this.element, this.signal);
    this.entry = new HistoryEntry(name, app.deal.day, () => this.close(), this.signal);
    this.timeline.on("step", (count) => this.entry.keep({ count }));
    // It opens only on a deal that the player has won.
    this.timeline.isOpen = Boolean(this.entry.kept.isOpen);
    offerOpenCards(this.timeline, this.element);
    action("open-cards", this.element).addEventListener("click", () => {
      this.entry.keep({ isOpen: this.timeline.isOpen }, { isUrgent: true });
    });
    this.element.setAttribute("aria-label", label);
    find("main").append(this.element);
    find(".table").classList.add("viewing");
    this.timeline.slider.focus();

    action("resume", this.element).onclick = () => {
      this.resume(this.timeline.line, this.timeline.count);
    };
    action("close", this.element).onclick = () => this.close();
    const { signal } = this;
    document.addEventListener("keydown", (event) => this.#followKey(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #followKey(event) {
    const { code, target, altKey, ctrlKey, metaKey } = event;
    const isInQuestion = target instanceof Element && target.closest(".notice, dialog");
    if (isInQuestion || altKey || ctrlKey || metaKey) return;
    if (code === "Escape") this.close();
    else if (code === "KeyS") this.#app.commands.run("survey");
    else this.onKey(event);
  }

  /**
   * Makes a point of a line the game, after a question if an unfinished one would be lost.
   * @param {readonly Move[]} line
   * @param {number} count
   * @param {{ shortening?: Shortening, isToEnd?: boolean }} options
   */
  resume(line, count, { shortening = this.shortening, isToEnd = false } = {}) {
    const { game } = this.#app;
    const { isBorrowed } = this;
    const run = () => {
      this.#takeDown();
      if (game.resume(line, count, isBorrowed, shortening) && isToEnd) game.redoAll();
    };
    game.catchUp();
    const { isWon, moves, ahead } = game.session;
    if (isWon || [...moves, ...ahead].every((move, index) => move === line[index])) return run();
    const question = gettext(
      "Play on from here? The game that you have not finished will be lost.",
    );
    confirm(question, gettext("Play on"), run);
  }

  close() {
    if (this.signal.aborted) return;
    this.#takeDown();
    this.onLeft();
  }

  #takeDown() {
    if (this.signal.aborted) return;
    this.#closed.abort();
    this.timeline.pause();
    this.entry.leave();
    closeQuestion();
    this.element.remove();
    find(".table").classList.remove("viewing");
    focusMainControl();
    this.#app.view.board.makeRoomFor();
    this.#app.view.lend(false);
  }
}
