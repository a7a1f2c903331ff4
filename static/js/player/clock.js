/** @import { Store } from "./storage.js" */

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** Seoul has no summer time, so this holds all year. */
const SEOUL_AHEAD_MS = 9 * HOUR_MS;
const OPEN_PAST_MIDNIGHT_MS = 6 * HOUR_MS;

/** @param {number} instant */
export const dayAt = (instant) => new Date(instant + SEOUL_AHEAD_MS).toISOString().slice(0, 10);

/** @param {string} day */
const endsAt = (day) => Date.parse(day) + DAY_MS - SEOUL_AHEAD_MS;

/**
 * When a day's ranking closes.
 * @param {string} day
 */
export const closesAt = (day) => endsAt(day) + OPEN_PAST_MIDNIGHT_MS;

/**
 * Whether this is a date of the calendar, written as days are. `Date` alone takes 30 February.
 * @param {unknown} text
 * @returns {text is string}
 */
export const isDay = (text) =>
  typeof text === "string" && Date.parse(text) > 0 && dayAt(Date.parse(text)) === text;

/** The Seoul day, by the server's time rather than by a device that may be wrong. */
export class Clock {
  #store;
  #correction;

  /**
   * Until it is set, the last correction holds.
   * @param {Store} store
   */
  constructor(store) {
    this.#correction = Number(store.read("clock")) || 0;
    this.#store = store;
  }

  /**
   * A page that has just come from the server says what time it is, give or take the while that
   * a proxy kept it. Within that margin the device is the better witness.
   * @param {number} servedAt
   * @param {number} cachedForMs
   */
  setBy(servedAt, cachedForMs) {
    const now = Date.now();
    const isPlausible = now >= servedAt && now <= servedAt + cachedForMs;
    this.#correction = isPlausible && dayAt(now) === dayAt(servedAt) ? 0 : servedAt - now;
    this.#store.write("clock", this.#correction || null);
  }

  /**
   * A page that was kept says only that it is no earlier than this. The device may have been put
   * right since its error was measured, so the earliest reading that is still possible holds.
   * @param {number} servedAt
   */
  setNoEarlierThan(servedAt) {
    const now = Date.now();
    const possible = [0, this.#correction].filter((correction) => now + correction >= servedAt);
    this.#correction = possible.length ? Math.min(...possible) : servedAt - now;
  }

  get now() {
    return Date.now() + this.#correction;
  }

  get today() {
    return dayAt(this.now);
  }

  get nextDealAt() {
    return endsAt(this.today);
  }

  /** @param {string} day */
  isClosed(day) {
    return this.now >= closesAt(day);
  }
}
