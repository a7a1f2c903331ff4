/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Loaded, Save } from "../play/save.js" */
/** @import { Tap } from "../play/selection.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Board, Scene } from "./board.js" */
import { runFrom } from "../play/piles.js";
import { resolveTap } from "../play/selection.js";
import { describeCard, describeCards, describeMove } from "./describe.js";
import { keepingFocus } from "./keyboard.js";
import { announce, closeQuestion, notify, toast } from "./notices.js";
import { prefersStillness, words } from "./page.js";

/** @typedef {"lift" | "move" | "refusal" | "win"} Cue */

const FINISH_STEP_MS = 45;
const LONGEST_FINISH_MS = 1800;

/**
 * The game on the table: input goes to the session, and the session to the board and the save.
 * The rest of the page follows its events: `edit` as the session is about to change, `change` once
 * the board shows it, and `cue` for sound and touch.
 */
export class Game extends EventTarget {
  /** @type {Card | undefined} */
  lifted;
  /** Where a card goes without a second tap, if anywhere. @type {(card: Card) => Move | null} */
  shortcut = () => null;
  #board;
  #save;
  #finishTimer = 0;
  #hasFailedToSave = false;

  /** @param {Board} board Already showing what was loaded. @param {Save} save @param {Loaded} loaded */
  constructor(board, save, loaded) {
    super();
    this.#board = board;
    this.#save = save;
    this.session = adopt(loaded);
  }

  /** A tap on no pile puts the lifted card down. @param {Tap | undefined} tap */
  tap(tap) {
    if (this.catchUp() || this.session.isWon) return;
    const { position } = this.session;
    const { move, lifted, refusal } = tap ? resolveTap(position, this.lifted, tap) : {};
    const picked = tap?.card && !this.lifted ? lifted : undefined;
    const played = move ?? (picked && this.shortcut(picked));
    if (played) return this.#play(played);

    if (lifted) announce(words("lifted", { cards: describeCards(runFrom(position, lifted)) }));
    else if (this.lifted) announce(words("put_down"));
    toast(refusal && words(refusal.why, { card: refusal.card ? describeCard(refusal.card) : "" }));
    if (refusal || lifted) this.#cue(refusal ? "refusal" : "lift");
    this.lifted = lifted;
    this.#show();
  }

  /** @param {Scene["hint"]} hint */
  pointAt(hint) {
    this.lifted = undefined;
    this.#show(hint);
  }

  /** The game is won and saved at once; the board takes its time. @param {readonly Move[]} moves */
  finish(moves) {
    const start = this.session.count;
    if (!this.#commit((session) => session.finish(moves))) return;
    announce(words("finished"));
    const positions = prefersStillness() ? [] : this.session.positionsSince(start);
    const stepMs = Math.min(FINISH_STEP_MS, LONGEST_FINISH_MS / positions.length);
    const step = () => {
      const position = positions.shift();
      if (!position) return this.#settle("win");
      keepingFocus(this.#board, () => this.#board.show({ position }));
      this.#finishTimer = window.setTimeout(step, stepMs);
    };
    step();
  }

  /**
   * Every change of the session but the finish. What `edit` returns is announced.
   * @param {(session: Session) => string} edit
   */
  change(edit) {
    if (this.#commit((session) => announce(edit(session)))) {
      this.#settle(this.session.isWon ? "win" : "move");
    }
  }

  /** Follows another tab, and returns whether there was anything to follow. */
  catchUp() {
    if (!this.#save.isAhead) return false;
    this.session = adopt(this.#save.load());
    this.#clearTable();
    this.#settle();
    toast(words("followed"));
    return true;
  }

  /** @param {Move} move */
  #play(move) {
    this.change((session) => {
      const before = session.position;
      session.play(move);
      return describeMove(move, before, session.position);
    });
  }

  /** An edit that was meant for a position which another tab has left behind is dropped. @param {(session: Session) => void} edit */
  #commit(edit) {
    if (this.catchUp()) return false;
    this.#clearTable();
    edit(this.session);
    if (!this.#save.write(this.session) && !this.#hasFailedToSave) {
      this.#hasFailedToSave = true;
      notify(words("cannot_save"));
    }
    return true;
  }

  #clearTable() {
    this.lifted = undefined;
    clearTimeout(this.#finishTimer);
    closeQuestion();
    toast();
    this.dispatchEvent(new Event("edit"));
  }

  /** @param {Cue} [cue] */
  #settle(cue) {
    this.#show();
    this.dispatchEvent(new Event("change"));
    if (cue) this.#cue(cue);
  }

  /** @param {Scene["hint"]} [hint] */
  #show(hint) {
    const { position } = this.session;
    const lifted = this.lifted && runFrom(position, this.lifted);
    keepingFocus(this.#board, () => this.#board.show({ position, lifted: lifted || [], hint }));
  }

  /** @param {Cue} cue */
  #cue(cue) {
    this.dispatchEvent(new CustomEvent("cue", { detail: cue }));
  }
}

/** @param {Loaded} loaded */
function adopt({ session, wasBroken }) {
  if (wasBroken) notify(words("bad_save"));
  return session;
}
