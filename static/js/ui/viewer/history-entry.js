/** An open viewer is an entry in the browser's history, so Back closes it and a reload keeps it. */

import { linkTo } from "../shared/language.js";

/** Safari throws at a page that rewrites its entry more than 100 times in 30 seconds. */
const WRITE_EVERY_MS = 400;

/**
 * Going back takes a moment, and would undo an entry that was made in it.
 * @type {Promise<unknown>}
 */
let goneBack = Promise.resolve();

export class HistoryEntry {
  /**
   * What the viewer keeps in it. After a reload, that is what it kept before.
   * @type {Record<string, any>}
   */
  kept;
  #name;
  #address;
  #isOwn = false;
  #timer = 0;
  #writtenAt = -Infinity;

  /**
   * @param {string} name The command that opens the viewer.
   * @param {string} day The address names it, so that a reload after midnight finds the same deal.
   * @param {() => void} onLeft
   * @param {AbortSignal} signal
   */
  constructor(name, day, onLeft, signal) {
    const path = linkTo(`/d/${day}/`);
    this.#name = name;
    this.#address = `${path}#${name}`;
    this.kept = history.state?.viewer === name ? history.state.kept : {};
    goneBack.then(() => {
      if (signal.aborted) return;
      if (!history.state?.viewer) history.pushState(null, "");
      this.#isOwn = true;
      this.#write();
      const noteLeft = () => {
        this.#isOwn = false;
        onLeft();
      };
      addEventListener("popstate", noteLeft, { signal });
    });
  }

  /**
   * @param {Record<string, unknown>} changes
   * @param {{ isUrgent?: boolean }} options For what is rare, and must not be lost.
   */
  keep(changes, { isUrgent = false } = {}) {
    this.kept = { ...this.kept, ...changes };
    const wait = this.#writtenAt + WRITE_EVERY_MS - performance.now();
    clearTimeout(this.#timer);
    if (isUrgent || wait <= 0) this.#write();
    else this.#timer = window.setTimeout(() => this.#write(), wait);
  }

  /** Takes the entry out of the way, unless the player has left it already. */
  leave() {
    if (!this.#isOwn) return;
    this.#isOwn = false;
    history.replaceState(null, "", location.pathname);
    goneBack = new Promise((done) => addEventListener("popstate", done, { once: true }));
    history.back();
  }

  #write() {
    if (!this.#isOwn) return;
    this.#writtenAt = performance.now();
    history.replaceState({ viewer: this.#name, kept: this.kept }, "", this.#address);
  }
}
