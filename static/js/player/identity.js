/** @import { Store } from "./storage.js" */

const KEY_BYTES = 24;

/** @param {unknown} text */
export const isKey = (text) => typeof text === "string" && /^[\w-]{32,64}$/.test(text);

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Who the player is to the server: a random key, and the name that they last went by. */
export class Identity {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Null for a browser that has never needed one. */
  get key() {
    const key = this.#store.readText("key");
    return isKey(key) ? key : null;
  }

  set key(key) {
    this.#store.writeText("key", key);
  }

  /** The key is made only when there is first something to send to the server. */
  ensureKey() {
    return (this.key ??= newKey());
  }

  /** A key that the player is moving to. It is noted first, since the answer may be lost. */
  get nextKey() {
    const key = this.#store.readText("next-key");
    return isKey(key) ? key : null;
  }

  set nextKey(key) {
    this.#store.writeText("next-key", key);
  }

  /** Whether a key would outlast the page, which it does not where storage is blocked or full. */
  get canKeepKey() {
    const canWrite = this.#store.writeText("trial", newKey());
    this.#store.writeText("trial", null);
    return canWrite;
  }

  get name() {
    return this.#store.readText("name") ?? "";
  }

  set name(name) {
    this.#store.writeText("name", name || null);
  }
}
