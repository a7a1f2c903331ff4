/** @import { Dealings } from "./results.js" */
/** @import { Wins } from "./wins.js" */

/**
 * All that is kept of one day. `posting` is format 2's, and is only taken in. `isUnmarked`
 * keeps the day's wins off the calendar.
 * @typedef {{ game?: unknown, posting?: unknown, isUnmarked?: boolean } & Wins & Dealings} DayRecord
 */

const PREFIX = "haru.";
/** Fields are added under the same number, or a tab of release 1.1 would write over the record. */
const RECORD_VERSION = 2;

/**
 * The only code that touches the browser's storage, which may throw at any touch, or be full.
 * What could not be written is remembered here instead, so that it lasts as long as the page.
 */
export class Store {
  /** @type {Map<string, string | null>} */
  #unwritten = new Map();
  #open;

  /** @param {() => Storage} open A function, because merely naming `localStorage` can throw. */
  // eslint-disable-next-line no-restricted-properties -- The one place that touches storage.
  constructor(open = () => globalThis.localStorage) {
    this.#open = open;
  }

  /** @param {string} key */
  readText(key) {
    if (this.#unwritten.has(key)) return this.#unwritten.get(key) ?? null;
    try {
      return this.#open().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} text Null removes the key.
   * @returns {boolean} Whether it will outlast the page.
   */
  writeText(key, text) {
    try {
      if (text === null) this.#open().removeItem(PREFIX + key);
      else this.#open().setItem(PREFIX + key, text);
      this.#unwritten.delete(key);
      return true;
    } catch {
      this.#unwritten.set(key, text);
      return false;
    }
  }

  /**
   * @param {string} key
   * @returns {any} Null where there is nothing, or no JSON.
   */
  read(key) {
    try {
      return JSON.parse(this.readText(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    return this.writeText(key, value === null ? null : JSON.stringify(value));
  }

  /**
   * Removes a key that has been taken in. If its copy will not last, only this page forgets it.
   * @param {string} key
   * @param {boolean} isCopySafe
   */
  retire(key, isCopySafe) {
    if (isCopySafe) this.writeText(key, null);
    else this.#unwritten.set(key, null);
  }

  /** The days that have a record, the earliest first. */
  get days() {
    let keys = [...this.#unwritten.keys()].map((key) => PREFIX + key);
    try {
      keys = keys.concat(Object.keys(this.#open()));
    } catch {
      // Storage is blocked, so what this page remembers is all there is.
    }
    const days = keys.flatMap((key) => /^haru\.day\.(\d{4}-\d\d-\d\d)$/.exec(key)?.[1] ?? []);
    return [...new Set(days)].filter((day) => this.readText(`day.${day}`) !== null).sort();
  }

  /**
   * @param {string} day
   * @returns {DayRecord}
   */
  record(day) {
    const record = this.read(`day.${day}`);
    return record?.constructor === Object ? record : {};
  }

  /**
   * Changes some fields of a record. One that is left with no game and no fact is removed.
   * @param {string} day
   * @param {DayRecord} changes
   */
  update(day, changes) {
    const record = { ...this.record(day), ...changes, v: RECORD_VERSION };
    const { game, best, held, post, deletion, outcome, posting } = record;
    const isEmpty = !(game || best || held || post || deletion || outcome || posting);
    return this.write(`day.${day}`, isEmpty ? null : record);
  }
}
