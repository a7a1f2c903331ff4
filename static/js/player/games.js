/** The days' games. Each lies in its day's record. */

/** @import { Progress } from "../play/session.js" */
/** @import { Store } from "./storage.js" */
/** @import { Line } from "./wins.js" */
import { DECK } from "../klondike/cards.js";
import { isLine } from "../klondike/notation.js";
import { isDay } from "./clock.js";
import { isWinOf, withWin } from "./wins.js";

/**
 * `order` counts up as games are played. It is no time, so that no clock can disturb it.
 * `isNoted` marks a won challenge that is among its day's wins. `isUnmarked` keeps a game off the
 * calendar until it is played again.
 * @typedef {Progress & { v: number, day: string, order?: number, isNoted?: boolean,
 *   isUnmarked?: boolean }} SavedGame
 * @typedef {{ today: string, isClosed: (day: string) => boolean }} Time
 */

export const GAMES_KEPT = 7;

/** Where earlier releases kept games. Of two games of one day, they read the latter. */
const SLOTS = ["past", "today"];

/**
 * Whether a legal line is a win, told without its deal: every card's last move was up.
 * @param {Line} moves
 */
export function isWinningLine(moves) {
  if (!/^K.-F$/.test(moves[moves.length - 1])) return false;
  const up = new Set();
  for (const [card, place] of moves.map((move) => String(move).split("-"))) {
    if (place === "F") up.add(card);
    else up.delete(card);
  }
  return up.size === DECK.length;
}

/** @param {SavedGame} game */
export const isUntouched = ({ moves, undone }) => !moves.length && !undone?.length;

/** @param {string} day */
const bitOf = (day) => 1 << (Number(day.slice(8)) - 1);

export class Games {
  #store;
  #clock;

  /**
   * @param {Store} store
   * @param {Time} clock
   */
  constructor(store, clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /**
   * Every game, the one last played first. None has been replayed yet.
   * @returns {SavedGame[]}
   */
  get all() {
    return this.#store.days
      .flatMap((day) => (this.find(day)?.day === day ? this.find(day) : []))
      .filter((game) => Array.isArray(game.moves))
      .sort((one, other) => (other.order ?? 0) - (one.order ?? 0));
  }

  /**
   * @param {string} day
   * @returns {any} Whatever is stored as that day's game.
   */
  find(day) {
    return this.#store.record(day).game;
  }

  /**
   * Stores a game as the one last played, and in the same write its win.
   * @param {SavedGame} game
   * @returns {boolean} Whether it will outlast the page.
   */
  put(game) {
    const { day } = game;
    // An ordinary move reads no other day's record.
    const order = this.#store.readText("last-played") === day && this.find(day)?.order;
    if (order) return this.#write({ ...game, order });

    if (!this.#write({ ...game, order: (this.all[0]?.order ?? 0) + 1 })) return false;
    this.#store.writeText("last-played", day);
    this.#thinOut(day);
    return true;
  }

  /**
   * Notes the win of a game that something else has stored.
   * @param {SavedGame} game
   */
  note(game) {
    if (this.#isNewWin(game)) this.#write(game);
    else this.#markIfWon(game);
  }

  /** @param {string} day */
  isMarkedWon(day) {
    return Boolean(this.#wonDays[day.slice(0, 7)] & bitOf(day));
  }

  /** @param {string} day */
  markWon(day) {
    if (this.isMarkedWon(day)) return;
    const [won, month] = [this.#wonDays, day.slice(0, 7)];
    this.#store.write("won", { ...won, [month]: won[month] | bitOf(day) });
  }

  /** @param {string} day */
  drop(day) {
    this.#store.update(day, { game: undefined });
  }

  /** Moves what earlier releases wrote into the records. A tab of theirs may write it again. */
  takeIn() {
    const found = SLOTS.map((slot) => ({ slot, game: this.#store.read(slot) })).filter(({ game }) =>
      isDay(game?.day),
    );
    found.sort((one, other) => one.game.order - other.game.order || 0);
    for (const { slot, game } of found) {
      const replaced = this.find(game.day);
      if (replaced) this.note(replaced);
      const isSafe = this.#write({ ...game, order: (this.all[0]?.order ?? 0) + 1 });
      this.#store.writeText("last-played", null);
      this.#store.retire(slot, isSafe);
    }
  }

  /**
   * Removes what is no game from the places where a day's may have been.
   * @param {string} day
   * @returns {boolean} Whether there was any.
   */
  dropUnreadable(day) {
    const store = this.#store;
    const unreadable = [...SLOTS, `day.${day}`].filter(
      (key) =>
        store.readText(key) !== null &&
        (SLOTS.includes(key) || store.read(key)?.constructor !== Object),
    );
    for (const key of unreadable) store.write(key, null);
    return unreadable.length > 0;
  }

  /**
   * Each month's won days, a bit a day. They outlast the days' records.
   * @returns {Record<string, number>}
   */
  get #wonDays() {
    const won = this.#store.read("won");
    return won?.constructor === Object ? won : {};
  }

  /** @param {SavedGame} game */
  #markIfWon({ day, moves, isBorrowed, isUnmarked }) {
    if (isBorrowed || isUnmarked || !Array.isArray(moves) || !isWinningLine(moves)) return;
    if (!isDay(day) || this.isMarkedWon(day)) return;
    if (isLine(moves) && isWinOf(day, moves)) this.markWon(day);
  }

  /** @param {SavedGame} game */
  #isNewWin({ day, challenge, moves, isNoted, isBorrowed }) {
    if (challenge !== true || isNoted || isBorrowed || !Array.isArray(moves)) return false;
    return isWinningLine(moves) && isLine(moves) && isDay(day) && isWinOf(day, moves);
  }

  /** @param {SavedGame} game */
  #write(game) {
    const { day, moves } = game;
    this.#markIfWon(game);
    if (!this.#isNewWin(game)) return this.#store.update(day, { game });
    const record = this.#store.record(day);
    const wins = withWin(record, moves, record.isClosed || this.#clock.isClosed(day));
    return this.#store.update(day, { ...wins, game: { ...game, isNoted: true } });
  }

  /**
   * Drops the games that were won, and those that wait beyond the number kept, but never today's.
   * A win lives on as its mark, and a won challenge among its day's wins.
   * @param {string} current
   */
  #thinOut(current) {
    let room = GAMES_KEPT - 1;
    for (const game of this.all.filter(({ day }) => day !== current)) {
      const isSpare = isUntouched(game) || isWinningLine(game.moves) || --room < 0;
      if (!isSpare || game.day >= this.#clock.today) continue;
      this.note(game);
      this.drop(game.day);
    }
  }
}
