/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Shelf */

/**
 * The browser's storage, made safe: it may throw at any touch, or be full. What could not be
 * written is remembered here instead, so that it lasts as long as the page does.
 */
export class Store {
  /** @type {Map<string, string | null>} */
  #unwritten = new Map();
  #open;

  /** @param {() => Shelf} open Merely naming `localStorage` can throw. */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  readText(key) {
    if (this.#unwritten.has(key)) return this.#unwritten.get(key) ?? null;
    try {
      return this.#open().getItem(`haru.${key}`);
    } catch {
      return null;
    }
  }

  /** Null removes the key. Returns whether it will last. @param {string} key @param {string | null} text */
  writeText(key, text) {
    try {
      if (text === null) this.#open().removeItem(`haru.${key}`);
      else this.#open().setItem(`haru.${key}`, text);
      this.#unwritten.delete(key);
      return true;
    } catch {
      this.#unwritten.set(key, text);
      return false;
    }
  }

  /** Null where there is nothing, or no JSON. @param {string} key @returns {any} */
  read(key) {
    try {
      return JSON.parse(this.readText(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    return this.writeText(key, value === null ? null : JSON.stringify(value));
  }
}

export const store = new Store(() => globalThis.localStorage);
