/**
 * Where games lie. Today's is in the slot `today`, and the past day's last played is in `past`.
 * One that gives up its slot waits in its day's record.
 */

/** @import { Move } from "../klondike/notation.js" */
/** @import { Progress } from "../play/session.js" */
/** @import { Store } from "./storage.js" */
import { DECK } from "../klondike/cards.js";
import { isDay } from "./clock.js";

/**
 * `order` counts up as games are played. It is no time, so that no clock can disturb it.
 * `isNoted` marks a won challenge that its day's posting knows of.
 * @typedef {Progress & { v: number, day: string, order?: number, isNoted?: boolean }} SavedGame
 * @typedef {"today" | "past"} Slot
 */

export const GAMES_KEPT = 7;

/** @type {Slot[]} */
const SLOTS = ["today", "past"];

/**
 * Whether a legal line is a win, told without its deal: every card's last move was up.
 * @param {readonly Move[]} moves
 */
export function isWinningLine(moves) {
  const up = new Set();
  for (const [card, place] of moves.map((move) => String(move).split("-"))) {
    if (place === "F") up.add(card);
    else up.delete(card);
  }
  return up.size === DECK.length;
}

/** @param {SavedGame} game */
const isUntouched = ({ moves, undone }) => !moves.length && !undone?.length;

export class Games {
  #store;
  /** The day that this page has already made the one last played. */
  #promoted = "";

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Every game, the one last played first. None has been replayed yet.
   * @returns {SavedGame[]}
   */
  get all() {
    const days = new Set([
      ...SLOTS.flatMap((slot) => this.#dayIn(slot) ?? []),
      ...this.#store.days,
    ]);
    return [...days]
      .map((day) => this.find(day))
      .filter((game) => Array.isArray(game?.moves))
      .sort((one, other) => (other.order ?? 0) - (one.order ?? 0));
  }

  /** The unfinished game last played, if there is one. */
  get inProgress() {
    return this.all.find((game) => !isUntouched(game) && !isWinningLine(game.moves));
  }

  /**
   * @param {string} day
   * @returns {any} Whatever is stored as that day's game.
   */
  find(day) {
    const slot = this.#slotOf(day);
    return slot ? this.#store.read(slot) : this.#store.record(day).game;
  }

  /**
   * Readies the slot in which a day would be played. Yesterday's game makes way at once, while
   * another past day's stays until this one is played.
   * @param {string} day
   * @param {string} today
   * @returns {boolean} Whether it held something that is no game.
   */
  prepare(day, today) {
    const slot = this.#slotFor(day, today);
    const isUnreadable = this.#store.readText(slot) !== null && !this.#dayIn(slot);
    if (isUnreadable) this.#store.write(slot, null);
    else if (slot === "today" && this.#dayIn(slot) !== day) this.#vacate(slot);
    return isUnreadable;
  }

  /**
   * Stores a game as the one last played.
   * @param {SavedGame} game
   * @param {string} today
   * @returns {boolean} Whether it will outlast the page.
   */
  put(game, today) {
    const { day } = game;
    const slot = this.#slotFor(day, today);
    const [mine, other] = [slot, slot === "today" ? "past" : "today"].map((each) =>
      this.#store.read(each),
    );
    // This is all that an ordinary move costs, however many days have records.
    if (this.#promoted === day && mine?.day === day && mine.order > (other?.order ?? 0)) {
      return this.#store.write(slot, { ...game, order: mine.order });
    }

    const order = (this.all[0]?.order ?? 0) + 1;
    if (mine?.day !== day && !this.#vacate(slot)) return false;
    if (!this.#store.write(slot, { ...game, order })) return false;
    this.#store.update(day, { game: undefined });
    this.#thinOut(day);
    this.#promoted = day;
    return true;
  }

  /**
   * Changes a game where it lies.
   * @param {string} day
   * @param {SavedGame | undefined} game Nothing removes it.
   */
  replace(day, game) {
    const slot = this.#slotOf(day);
    if (slot) this.#store.write(slot, game ?? null);
    else this.#store.update(day, { game });
  }

  /**
   * Moves a slot's game to its day's record. If that does not fit, the game stays where it is.
   * @param {Slot} slot
   */
  #vacate(slot) {
    const game = this.#store.read(slot);
    this.#store.write(slot, null);
    if (!isDay(game?.day) || !Array.isArray(game.moves) || isUntouched(game)) return true;
    if (this.#store.update(game.day, { game })) return true;
    this.#store.write(slot, game);
    return false;
  }

  /**
   * Drops the ordinary games that were won, and the waiting games beyond the number kept. A won
   * challenge lives on as its day's best line.
   * @param {string} current
   */
  #thinOut(current) {
    let room = GAMES_KEPT - 1;
    for (const game of this.all) {
      if (game.day === current || isUntouched(game)) continue;
      const isWon = isWinningLine(game.moves);
      const isWaiting = !this.#slotOf(game.day);
      const isSpare = isWon
        ? !game.challenge || (isWaiting && game.isNoted)
        : --room < 0 && isWaiting;
      if (isSpare) this.replace(game.day, undefined);
    }
  }

  /**
   * A game stays in `today` past midnight, until the new day claims the slot.
   * @param {string} day
   * @param {string} today
   */
  #slotFor(day, today) {
    return this.#slotOf(day) ?? (day >= today ? "today" : "past");
  }

  /** @param {string} day */
  #slotOf(day) {
    return SLOTS.find((slot) => this.#store.read(slot)?.day === day);
  }

  /** @param {Slot} slot */
  #dayIn(slot) {
    const day = this.#store.read(slot)?.day;
    return isDay(day) ? day : undefined;
  }
}
