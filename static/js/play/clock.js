/** @import { Store } from "./storage.js" */

const DAY_MS = 86_400_000;
const SEOUL_AHEAD_MS = 9 * 3_600_000; // all year: Seoul has no summer time

/** The Seoul day, by the server's time rather than by a device that may be wrong. */
export class Clock {
  #store;
  #correction;

  /** Without a reading, the last correction holds. @param {Store} store */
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

  get now() {
    return Date.now() + this.#correction;
  }

  get today() {
    return dayAt(this.now);
  }

  get nextDealAt() {
    return Date.parse(this.today) + DAY_MS - SEOUL_AHEAD_MS;
  }
}

/** @param {number} instant */
const dayAt = (instant) => new Date(instant + SEOUL_AHEAD_MS).toISOString().slice(0, 10);
