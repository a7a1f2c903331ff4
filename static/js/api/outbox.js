/** @import { Player } from "../player/player.js" */
/** @import { Line } from "../player/wins.js" */
/** @import { Server } from "./server.js" */
import { Emitter } from "../play/emitter.js";
import { closesAt } from "../player/clock.js";
import { Inquiry, heldOf } from "./inquiry.js";
import { finishReplacing, isReplaced, rejoin } from "./keys.js";
import { Sender } from "./sender.js";
import { Unavailable, isFailedRequest } from "./server.js";

const FIRST_RETRY_SECONDS = 5;
const SLOWEST_RETRY_SECONDS = 300;

/**
 * Gives each request its turn, and tries again what could not be sent.
 * `connection` is emitted when one of the three flags may have changed, and `heard` with a day
 * that the server has just told of. `rejoined` is for a link that the server had lost.
 * @extends {Emitter<{ connection: void, heard: string, rejoined: void }>}
 */
export class Outbox extends Emitter {
  /** Whether something could not be sent, and will be tried again. */
  isStalled = false;
  /** Whether the last question went unanswered. */
  isOutOfTouch = false;
  /** Whether the server refuses this browser's key, until it is given the new link. */
  needsLink = false;
  #player;
  #results;
  #server;
  #inquiry;
  #sender;
  #exclusively;
  #retrySeconds = FIRST_RETRY_SECONDS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Player} player
   * @param {Server} server
   * @param {<T>(work: () => Promise<T>) => Promise<T>} exclusively
   */
  constructor(player, server, exclusively = inOneTabAtATime) {
    super();
    this.#player = player;
    this.#results = player.results;
    this.#server = server;
    this.#inquiry = new Inquiry(player, server, (day) => this.emit("heard", day));
    this.#sender = new Sender(player, server, this.#inquiry, (question) => this.#ask(question));
    this.#exclusively = exclusively;
  }

  /**
   * @param {string} day
   * @param {Line} moves
   * @param {string} name
   */
  post(day, moves, name) {
    const { identity, settings } = this.#player;
    const isUsualName = name === identity.name;
    this.isStalled = false;
    settings.set("challenge", true);
    identity.give(name);
    this.#results.askToPost(day, moves, name, isUsualName);
    return this.flush();
  }

  /** Sends all that waits. It rejects only on a fault in our scripts. */
  async flush() {
    const waiting = () => this.#results.days.filter((day) => this.#sender.hasWork(day));
    if (!waiting().length && !this.#player.identity.nextKey) return;
    clearTimeout(this.#retryTimer);
    try {
      await this.inTurn(async () => {
        /** @type {unknown[]} */
        const failures = [];
        // One day's failure does not hold back another's, whose ranking may be about to close.
        for (const day of waiting())
          await this.#sender.send(day).catch((error) => failures.push(error));
        if (failures.length) throw failures[0];
      });
      this.isStalled = false;
      this.#retrySeconds = FIRST_RETRY_SECONDS;
    } catch (error) {
      if (!isFailedRequest(error)) throw error;
      this.isStalled = true;
      if (isReplaced(error)) this.needsLink = true;
      else this.retryAfter(error instanceof Unavailable ? error.retryAfterSeconds : 0);
    }
    this.emit("connection", undefined);
  }

  /**
   * Asks what the server holds of a day.
   * @param {string} day
   * @returns {Promise<boolean>} Whether it has answered.
   */
  refresh(day) {
    return this.#ask(async () => {
      if (this.#player.identity.nextKey) await this.inTurn(async () => {});
      const mend = () => this.inTurn(async (hasJoined) => hasJoined);
      await this.#inquiry.catchUp(day, this.#player.identity.hasFormerKeys ? mend : undefined);
    });
  }

  /**
   * Asks whether a day has closed, which the device's clock alone may not decide. If it has, its
   * known wins are kept for the review.
   * @param {string} day
   */
  async confirmClosed(day) {
    const { needsLink } = this;
    return this.#ask(async () => {
      const known = await this.#server.knownWins(day);
      if (!known) return;
      this.#results.closeDaysUntil(closesAt(day));
      this.#results.change(day, { known });
    }, needsLink);
  }

  /** Asks whether the key still works, after making good what a restored server has lost. */
  checkKey() {
    const { identity } = this.#player;
    return this.#ask(() =>
      this.inTurn(async () => identity.key && this.#server.holdings(identity.key)),
    );
  }

  /**
   * @param {string} day
   * @param {string} name
   */
  rename(day, name) {
    const { identity } = this.#player;
    return this.inTurn(async () => {
      const result = await this.#server.rename(day, name).catch(async (error) => {
        const now = error instanceof Unavailable && (await this.#server.result(day));
        if (now && now.name === name.normalize().trim()) return now;
        throw error;
      });
      const { post } = this.#results.of(day);
      identity.give(result.name);
      this.#results.change(day, {
        held: heldOf(result),
        post: post && { ...post, name: result.name },
      });
      this.emit("heard", day);
    });
  }

  /**
   * @param {string} day
   * @returns {Promise<boolean | undefined>} Whether it is gone, if the server has said.
   */
  async deleteResult(day) {
    this.isStalled = false;
    this.#results.askToDelete(day);
    await this.flush();
    const { deletion, held } = this.#results.of(day);
    if (deletion) this.#results.change(day, { deletion: { ...deletion, wasSent: true } });
    return deletion ? undefined : !held;
  }

  /**
   * Runs a change once no other is under way in any tab, and the player's keys are in order.
   * @template T
   * @param {(hasJoined: boolean) => Promise<T>} work
   * @returns {Promise<T>}
   */
  inTurn(work, { mayBeRetired = false } = {}) {
    const { identity } = this.#player;
    const prepare = async () => {
      await finishReplacing(identity, this.#server);
      return rejoin(identity, this.#server);
    };
    const turn = () =>
      this.#exclusively(async () => {
        const hasJoined = await prepare().catch((error) => {
          if (mayBeRetired && isReplaced(error)) return false;
          throw error;
        });
        if (hasJoined) this.emit("rejoined", undefined);
        return work(hasJoined);
      });
    return (this.#queue = this.#queue.then(turn, turn));
  }

  /**
   * @param {() => Promise<unknown>} question
   * @param {boolean} needsLink What an answer says of that.
   */
  async #ask(question, needsLink = false) {
    let isAnswered = false;
    try {
      await question();
      [isAnswered, this.isOutOfTouch, this.needsLink] = [true, false, needsLink];
    } catch (error) {
      if (!isFailedRequest(error)) throw error;
      if (isReplaced(error)) this.needsLink = true;
      else this.isOutOfTouch = true;
    }
    this.emit("connection", undefined);
    return isAnswered;
  }

  /** @param {number} askedSeconds */
  retryAfter(askedSeconds) {
    const seconds = Math.max(askedSeconds, this.#retrySeconds);
    this.#retrySeconds = Math.min(this.#retrySeconds * 2, SLOWEST_RETRY_SECONDS);
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.flush(), seconds * 1000);
  }
}

/**
 * Plain HTTP has no locks, and a browser that blocks storage refuses them.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
async function inOneTabAtATime(work) {
  const canLock = await navigator.locks?.query().catch(() => false);
  return canLock ? navigator.locks.request("haru.outbox", work) : work();
}
