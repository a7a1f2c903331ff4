/** @import { Store } from "../play/storage.js" */
/** @import { Standing, Win } from "./api.js" */
import { Refusal, postWin } from "./api.js";

/**
 * A win stays here from the tap on `post` until the server has answered for it. With
 * `nameProblem`, it waits for another name rather than for the network.
 * @typedef {Win & { nameProblem?: string }} Letter
 * @typedef {{ win: Win, standing?: Standing, refusal?: Refusal }} Delivery Neither: it waits.
 */

const NAME_CODES = ["name_too_long", "name_not_allowed"];
const FIRST_RETRY_SECONDS = 5;
const SLOWEST_RETRY_SECONDS = 300;

/** @param {Win} one @param {Win | null | undefined} other */
export const isSameWin = (one, other) =>
  one.day === other?.day && String(one.moves) === String(other.moves);

/** Wins on their way to the server. */
export class Outbox {
  #store;
  #onDelivery;
  #retrySeconds = FIRST_RETRY_SECONDS;
  #retryTimer = 0;
  #queue = Promise.resolve();

  /** @param {Store} store @param {(delivery: Delivery) => void} onDelivery */
  constructor(store, onDelivery) {
    this.#store = store;
    this.#onDelivery = onDelivery;
  }

  /** @returns {Letter[]} */
  get letters() {
    const stored = this.#store.read("outbox");
    return Array.isArray(stored) ? stored.filter((letter) => Array.isArray(letter?.moves)) : [];
  }

  /** @param {Win} win */
  send({ day, name, moves }) {
    const win = { day, name, moves };
    // Whatever is wrong with an earlier name, it is the newest that the player wants.
    const others = this.letters
      .filter((letter) => !isSameWin(win, letter))
      .map((letter) =>
        letter.nameProblem ? { day: letter.day, name, moves: letter.moves } : letter,
      );
    this.#keep([...others, win]);
    return this.flush();
  }

  /** One round at a time, across tabs too, so that no win goes out twice. */
  flush() {
    const round = () => this.#deliverAll();
    // Plain HTTP has no locks, and a browser that blocks storage refuses them.
    const inTurn = async () => void (await navigator.locks.request("haru.outbox", round));
    this.#queue = this.#queue.then(inTurn).catch(round);
    return this.#queue;
  }

  async #deliverAll() {
    clearTimeout(this.#retryTimer);
    const due = this.letters.filter((letter) => !letter.nameProblem);
    for (const [index, win] of due.entries()) {
      try {
        const standing = await postWin(win);
        this.#retrySeconds = FIRST_RETRY_SECONDS;
        this.#settle({ win, standing });
      } catch (error) {
        const refusal = error instanceof Refusal ? error : undefined;
        if (refusal && !refusal.isPassing) {
          this.#settle({ win, refusal });
        } else {
          this.#retryAfter(refusal?.retryAfterSeconds ?? 0);
          due.slice(index).forEach((waiting) => this.#onDelivery({ win: waiting }));
          return;
        }
      }
    }
  }

  /** @param {Delivery} delivery */
  #settle(delivery) {
    const { win, refusal } = delivery;
    const held =
      refusal && NAME_CODES.includes(refusal.code)
        ? [{ ...win, nameProblem: refusal.message }]
        : [];
    const isAnswered = (/** @type {Letter} */ letter) =>
      isSameWin(win, letter) && letter.name === win.name;
    this.#keep(this.letters.flatMap((letter) => (isAnswered(letter) ? held : [letter])));
    this.#onDelivery(delivery);
  }

  /** @param {number} askedSeconds */
  #retryAfter(askedSeconds) {
    const seconds = Math.max(askedSeconds, this.#retrySeconds);
    this.#retrySeconds = Math.min(this.#retrySeconds * 2, SLOWEST_RETRY_SECONDS);
    this.#retryTimer = window.setTimeout(() => this.flush(), seconds * 1000);
  }

  /** @param {Letter[]} letters */
  #keep(letters) {
    this.#store.write("outbox", letters.length ? letters : null);
  }
}
