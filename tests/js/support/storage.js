import { Store } from "../../../static/js/player/storage.js";

/** A browser's storage, whose items are its own properties, as the real one's are. */
export class FakeStorage {
  #room = Infinity;

  /** @param {Record<string, unknown>} items Whatever is not text is stored as JSON. */
  constructor(items = {}) {
    for (const [key, value] of Object.entries(items)) {
      this[key] = typeof value === "string" ? value : JSON.stringify(value);
    }
  }

  /** From now on it takes only this many more characters. */
  fillUp(spare = 0) {
    this.#room = this.#size() + spare;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const old = this.getItem(key);
    const growth = text.length + (old === null ? key.length : -old.length);
    if (this.#size() + growth > this.#room) throw new Error("QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  /** The store of a page that has just been opened. */
  open() {
    return new Store(() => this);
  }

  #size() {
    return Object.entries(this).flat().join("").length;
  }
}
