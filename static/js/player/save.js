/** @import { Position } from "../klondike/position.js" */
/** @import { Time } from "./games.js" */
/** @import { Store } from "./storage.js" */
import { DECK, rankOf, suitOf } from "../klondike/cards.js";
import { isLine } from "../klondike/notation.js";
import { fitsColumn } from "../klondike/rules.js";
import { Session } from "../play/session.js";
import { Games } from "./games.js";

/**
 * @typedef {object} Loaded
 * @property {Session} session
 * @property {boolean} wasBroken Whether what was stored had to be dropped.
 */

const VERSION = 1;

/** One day's game in the browser's storage, which other tabs may write as well. */
export class Save {
  #store;
  #games;
  #day;
  #deal;
  /** The game as it was last read or written here. */
  #seen = "";

  /**
   * @param {Store} store
   * @param {string} day
   * @param {Position} deal
   * @param {Time} clock
   */
  constructor(store, day, deal, clock) {
    this.#store = store;
    this.#games = new Games(store, clock);
    this.#day = day;
    this.#deal = deal;
  }

  /**
   * A save with anything wrong is dropped whole, never repaired. A day with no game opens on its
   * best line, if it has one.
   * @returns {Loaded}
   */
  load() {
    this.#games.takeIn();
    const wasUnreadable = this.#games.dropUnreadable(this.#day);
    const saved = this.#games.find(this.#day);
    let session = saved?.day === this.#day && restore(this.#deal, saved);
    const wasWrong = Boolean(saved && !session);
    if (wasWrong) this.#games.drop(this.#day);
    else if (saved) this.#games.note(saved);
    this.#seen = session ? summary(saved) : "";

    const { best } = this.#store.record(this.#day);
    session ||= restore(this.#deal, { v: VERSION, challenge: true, moves: best });
    const wasBroken = wasUnreadable || wasWrong;
    return { session: session ?? new Session(this.#deal), wasBroken };
  }

  /**
   * @param {Session} session
   * @returns {boolean} Whether it will outlast the page.
   */
  write(session) {
    const game = { v: VERSION, day: this.#day, ...session.progress };
    const willLast = this.#games.put(game);
    this.#seen = summary(game);
    return willLast;
  }

  /** Whether this day has been played on another page since. */
  get isAhead() {
    this.#games.takeIn();
    const saved = this.#games.find(this.#day);
    return Boolean(saved) && summary(saved) !== this.#seen;
  }
}

/** @param {{ challenge: boolean, moves: readonly string[], undone?: readonly string[] }} game */
const summary = ({ challenge, moves, undone = [] }) => `${challenge} ${moves} ${undone}`;

/**
 * The session that a saved game describes, or null if anything is wrong with it.
 * @param {Position} deal
 * @param {any} saved
 */
export function restore(deal, saved) {
  const { v, challenge, moves, undone = [], finishAt, losing = [], shortening } = saved;
  if (v !== VERSION || typeof challenge !== "boolean" || !isLine(moves) || !isLine(undone)) {
    return null;
  }
  const isOnLine =
    Number.isInteger(finishAt) && finishAt >= 0 && finishAt < moves.length + undone.length;
  if (finishAt !== undefined && !isOnLine) return null;
  if (!Array.isArray(losing) || !losing.every((note) => typeof note === "string")) return null;
  try {
    if (shortening) {
      if (!isLine(shortening.line) || !Array.isArray(shortening.skipped)) return null;
      new Session(deal, { challenge, moves: shortening.line });
    }
    // Earlier formats noted each move that the fork had found to lose.
    const isRewound = Boolean(saved.isRewound || losing.length);
    const progress = { challenge, moves, undone, finishAt, isRewound, shortening };
    const session = new Session(deal, { ...progress, isBorrowed: Boolean(saved.isBorrowed) });
    return isSound(session.position) ? session : null;
  } catch {
    return null;
  }
}

/**
 * Whether there are 52 cards, once each, and every column is legal.
 * @param {Position} position
 */
export function isSound({ stock, waste, foundations, columns }) {
  const cards = [
    ...stock,
    ...waste,
    ...DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]),
    ...columns.flatMap(({ down, up }) => [...down, ...up]),
  ];
  const areColumnsLegal = columns.every(
    ({ down, up }) =>
      (up.length > 0 || down.length === 0) &&
      up.slice(1).every((card, below) => fitsColumn(card, { down, up: [up[below]] })),
  );
  return (
    areColumnsLegal && cards.length === DECK.length && DECK.every((card) => cards.includes(card))
  );
}
