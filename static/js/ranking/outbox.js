/** @import { Standing, Win } from "./api.js" */
import { store } from "../play/storage.js";
import { Refusal, postWin } from "./api.js";

/**
 * A win stays here from the tap on `post` until it is accepted, or the player has seen why not.
 * @typedef {Win & { refusal?: { message: string, isOfName: boolean } }} Letter
 */

const NAME_CODES = ["name_too_long", "name_not_allowed"];
const FIRST_RETRY_SECONDS = 5;
const SLOWEST_RETRY_SECONDS = 300;

/** @param {Win} one @param {Win | null | undefined} other */
export const isSameWin = (one, other) =>
  one.day === other?.day && String(one.moves) === String(other.moves);

/** Wins on their way to the server. */
export class Outbox {
  #onAttempt;
  #retrySeconds = FIRST_RETRY_SECONDS;
  #retryTimer = 0;
  #queue = Promise.resolve();

  /** @param {(win: Win, standing?: Standing) => void} onAttempt With no standing, see its letter. */
  constructor(onAttempt = () => {}) {
    this.#onAttempt = onAttempt;
    window.addEventListener("online", () => this.flush());
  }

  /** @returns {Letter[]} */
  get letters() {
    const stored = store.read("outbox");
    return Array.isArray(stored) ? stored.filter((letter) => Array.isArray(letter?.moves)) : [];
  }

  /** @param {Win} win */
  send({ day, name, moves }) {
    const win = { day, name, moves };
    this.#keep([...this.letters.filter((letter) => !isSameWin(win, letter)), win]);
    return this.flush();
  }

  /** @param {Win} win */
  discard(win) {
    this.#keep(this.letters.filter((letter) => !isSameWin(win, letter)));
  }

  /** One round at a time, across tabs too, so that no win goes out twice. */
  flush() {
    const round = () => exclusively(() => this.#deliverAll());
    this.#queue = this.#queue.then(round, round);
    return this.#queue;
  }

  async #deliverAll() {
    clearTimeout(this.#retryTimer);
    const due = this.letters.filter((letter) => !letter.refusal);
    for (const [index, win] of due.entries()) {
      const answer = await postWin(win).catch((/** @type {Error} */ error) => error);
      if (!(answer instanceof Error)) {
        this.#accepted(win, answer);
      } else if (answer instanceof Refusal && !answer.isPassing) {
        const refusal = { message: answer.message, isOfName: NAME_CODES.includes(answer.code) };
        this.#replace(win, [{ ...win, refusal }]);
        this.#onAttempt(win);
      } else {
        this.#retryAfter(answer instanceof Refusal ? answer.retryAfterSeconds : 0);
        due.slice(index).forEach((waiting) => this.#onAttempt(waiting));
        return;
      }
    }
  }

  /** @param {Win} win @param {Standing} standing */
  #accepted(win, standing) {
    this.#retrySeconds = FIRST_RETRY_SECONDS;
    store.writeText("name", win.name || null);
    if (standing.status !== "late") store.write("posted", { ...win, standing });
    this.#replace(win, []);
    this.#onAttempt(win, standing);
  }

  /** Unless it has been sent again meanwhile, under another name. @param {Win} win @param {Letter[]} by */
  #replace(win, by) {
    const isIt = (/** @type {Letter} */ letter) =>
      isSameWin(win, letter) && letter.name === win.name;
    this.#keep(this.letters.flatMap((letter) => (isIt(letter) ? by : [letter])));
  }

  /** @param {number} askedSeconds */
  #retryAfter(askedSeconds) {
    const seconds = Math.max(askedSeconds, this.#retrySeconds);
    this.#retrySeconds = Math.min(this.#retrySeconds * 2, SLOWEST_RETRY_SECONDS);
    this.#retryTimer = window.setTimeout(() => this.flush(), seconds * 1000);
  }

  /** @param {Letter[]} letters */
  #keep(letters) {
    store.write("outbox", letters.length ? letters : null);
  }
}

/** Plain HTTP has no locks, and a browser that blocks storage refuses them. @param {() => Promise<void>} work */
async function exclusively(work) {
  const canLock = await navigator.locks?.query().catch(() => false);
  await (canLock ? navigator.locks.request("haru.outbox", work) : work());
}
