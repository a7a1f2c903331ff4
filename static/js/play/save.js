/** @import { Position } from "../klondike/position.js" */
/** @import { Store } from "./storage.js" */
import { DECK, rankOf, suitOf } from "../klondike/cards.js";
import { isMove } from "../klondike/notation.js";
import { fitsColumn } from "../klondike/rules.js";
import { Session } from "./session.js";

/** @typedef {{ session: Session, wasBroken: boolean }} Loaded */

const VERSION = 1;

/** One day's game in the browser's storage, which other tabs may write as well. */
export class Save {
  #store;
  #day;
  #deal;
  #today;
  /** This day's text as last read or written here. @type {string | null} */
  #seen = null;

  /** @param {Store} store @param {string} day @param {Position} deal @param {() => string} today */
  constructor(store, day, deal, today) {
    this.#store = store;
    this.#day = day;
    this.#deal = deal;
    this.#today = today;
  }

  /** A save with anything wrong is dropped whole, never repaired. @returns {Loaded} */
  load() {
    const slot = this.#slot();
    const text = this.#store.readText(slot);
    const savedDay = this.#dayIn(slot);
    const isOurs = savedDay === this.#day;
    const session = isOurs ? restore(this.#deal, this.#store.read(slot)) : null;
    this.#seen = session && text;
    if (session) return { session, wasBroken: false };

    const wasBroken = text !== null && (isOurs || !savedDay);
    // Another past day's game stays until this one is played; yesterday's makes way at once.
    if (wasBroken || (savedDay && slot === "today")) this.#store.writeText(slot, null);
    return { session: new Session(this.#deal), wasBroken };
  }

  /** Returns whether it will last. @param {Session} session */
  write(session) {
    this.#seen = JSON.stringify({ v: VERSION, day: this.#day, ...session.progress });
    return this.#store.writeText(this.#slot(), this.#seen);
  }

  /** Whether another tab has played this day since. */
  get isAhead() {
    const slot = this.#slot();
    return this.#store.readText(slot) !== this.#seen && this.#dayIn(slot) === this.#day;
  }

  /** A game stays in `today` past midnight, until the new day's game claims the place. */
  #slot() {
    return this.#day >= this.#today() || this.#dayIn("today") === this.#day ? "today" : "past";
  }

  /** @param {string} slot @returns {string | null} */
  #dayIn(slot) {
    const day = this.#store.read(slot)?.day;
    return typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day) ? day : null;
  }
}

/** @param {Position} deal @param {any} saved */
function restore(deal, { v, challenge, moves, undone = [], finishAt }) {
  /** @param {unknown} line */
  const isLine = (line) => Array.isArray(line) && line.every(isMove);
  if (v !== VERSION || typeof challenge !== "boolean" || !isLine(moves) || !isLine(undone)) {
    return null;
  }
  const isOnLine =
    Number.isInteger(finishAt) && finishAt >= 0 && finishAt < moves.length + undone.length;
  if (finishAt !== undefined && !isOnLine) return null;
  try {
    const session = new Session(deal, { challenge, moves, undone, finishAt });
    return isSound(session.position) ? session : null;
  } catch {
    return null;
  }
}

/** 52 cards once each, and every column legal. @param {Position} position */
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
