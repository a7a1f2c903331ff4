/** @import { Store } from "./storage.js" */

/**
 * `challenge` starts each game of an open day as one. The last three note what need not be suggested again.
 * @typedef {"sound" | "vibration" | "one-tap" | "left-hand" | "challenge"
 *   | "knows-one-tap" | "has-link" | "stays-in-kakao"} Switch
 */

/** What the player has chosen. Every switch is off until it is turned on. */
export class Settings {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Switch} name */
  isOn(name) {
    return this.#store.read(name) === true;
  }

  /**
   * @param {Switch} name
   * @param {boolean} isOn
   */
  set(name, isOn) {
    this.#store.write(name, isOn || null);
  }

  /** Format 1 had no `challenge`, and told of a post only by these keys. */
  takeIn() {
    const posts = ["posted", "outbox"].flatMap((key) => this.#store.read(key) ?? []);
    if (posts.length) this.set("challenge", true);
  }

  get language() {
    return this.#store.readText("language");
  }

  set language(language) {
    this.#store.writeText("language", language);
  }
}
