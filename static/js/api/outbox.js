/** @import { Player } from "../player/player.js" */
/** @import { Dealings, Held, Outcome } from "../player/results.js" */
/** @import { Line } from "../player/wins.js" */
/** @import { OwnResult, Server } from "./server.js" */
import { Emitter } from "../play/emitter.js";
import { closesAt } from "../player/clock.js";
import { isSameLine } from "../player/wins.js";
import { finishReplacing, isReplaced, rejoin } from "./keys.js";
import { Refusal, Unavailable, isFailedRequest, unknown } from "./server.js";

const FIRST_RETRY_SECONDS = 5;
const SLOWEST_RETRY_SECONDS = 300;

/**
 * Sends what the player has asked for, one thing at a time, and notes what the server says.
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
    this.#exclusively = exclusively;
  }

  /**
   * @param {string} day
   * @param {Line} moves
   * @param {string} name
   */
  post(day, moves, name) {
    this.isStalled = false;
    this.#player.settings.set("challenge", true);
    this.#player.identity.give(name);
    this.#results.askToPost(day, moves, name);
    return this.flush();
  }

  /** Sends all that waits. It rejects only on a fault in our scripts. */
  async flush() {
    const waiting = () => this.#results.days.filter((day) => this.#hasWork(day));
    if (!waiting().length && !this.#player.identity.nextKey) return;
    clearTimeout(this.#retryTimer);
    try {
      await this.inTurn(async () => {
        /** @type {unknown[]} */
        const failures = [];
        // One day's failure does not hold back another's, whose ranking may be about to close.
        for (const day of waiting()) await this.#send(day).catch((error) => failures.push(error));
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
      await this.#look(day, this.#player.identity.hasFormerKeys ? mend : undefined);
      if (!this.#results.of(day).held) await this.#lookForNewName();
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

  /**
   * @param {string} day
   * @param {() => Promise<boolean>} [mend] Tried if the server may have lost what it held.
   * @returns {Promise<void>}
   */
  async #look(day, mend) {
    const facts = () => {
      const { held, post, deletion } = this.#results.of(day);
      return JSON.stringify([this.#player.identity.key, held, post, deletion]);
    };
    const [before, known] = [facts(), this.#results.of(day).held];
    const result = await this.#server.result(day).catch((error) => {
      if (facts() === before) throw error;
      return null;
    });
    const isWorse = !result || result.move_count > (known?.count ?? Infinity);
    // An answer that crossed a change is out of date.
    if ((isWorse && (await mend?.())) || facts() !== before) return this.#look(day);

    if (result) this.#followName(day, result);
    this.#results.change(day, { held: result ? heldOf(result) : undefined });
    if (result?.closed) this.#results.closeDaysUntil(closesAt(day));
    this.emit("heard", day);
  }

  /** A linked browser may have changed the name on a day that this one never opened. */
  async #lookForNewName() {
    const { identity } = this.#player;
    if (!identity.key || !this.#isLinked) return;
    const [newest] = (await this.#server.holdings(identity.key)).results;
    if (newest && newest.name !== identity.name) await this.#look(newest.day);
  }

  /**
   * A name that was given in another of the player's browsers is their last, here too.
   * @param {string} day
   * @param {OwnResult} result
   */
  #followName(day, { name, closed }) {
    const { identity, settings } = this.#player;
    const results = this.#results;
    const { held, post } = results.of(day);
    if (!held && !closed) settings.set("challenge", true);
    const isNews = held?.name !== name;
    const isLatest = !results.days.some((each) => {
      const later = results.of(each);
      return each > day && (later.held || later.post || later.outcome);
    });
    // A restored server may bring back the name that the player gave up.
    if (!isNews || identity.hasGivenUp(name) || (post && post.name !== held?.name)) return;
    if (isLatest) identity.name = name;
    if (post) results.change(day, { post: { ...post, name } });
  }

  /** @param {string} day */
  #hasWork(day) {
    const { post, deletion } = this.#results.of(day);
    return Boolean(post || deletion);
  }

  /** @param {string} day */
  async #send(day) {
    while (this.#hasWork(day)) {
      await (this.#results.of(day).deletion ? this.#sendDeletion(day) : this.#sendPost(day));
    }
  }

  /**
   * It is sent once: much later, it might delete what another browser has posted since.
   * @param {string} day
   */
  async #sendDeletion(day) {
    const { deletion } = this.#results.of(day);
    let isDone = false;
    if (!deletion?.wasSent) {
      this.#results.change(day, { deletion: { ...deletion, wasSent: true } });
      isDone = Boolean(await this.#server.deleteResult(day).then(() => true, unknown));
    }
    const result = isDone ? null : await this.#server.result(day);
    // The player may have asked once more meanwhile.
    if (!this.#results.of(day).deletion?.wasSent) return;
    this.#results.settleDeletion(day, result ? heldOf(result) : undefined);
  }

  /** Whether another browser may be acting as this player. */
  get #isLinked() {
    const { identity, settings } = this.#player;
    return settings.isOn("has-link") || identity.hasFormerKeys;
  }

  /**
   * A post with no answer may have arrived, and then been deleted in a linked browser. So one that
   * stays in doubt is offered again, and not sent. Asking just before and after it makes that rare.
   * @param {string} day
   */
  async #sendPost(day) {
    const results = this.#results;
    if (this.#isLinked || results.of(day).post?.wasSent) await this.#lookForPost(day);
    const { post, deletion } = results.of(day);
    if (!post || deletion) return;
    if (post.wasSent && !post.mayRepeat && this.#isLinked && !this.#player.clock.isClosed(day)) {
      results.change(day, { post: undefined, outcome: { kind: "missing" }, declined: undefined });
      return;
    }

    results.change(day, { post: { ...post, wasSent: true, mayRepeat: undefined } });
    const answer = await this.#answerTo(day, post).catch((error) => this.#askAfter(day, error));
    if (!answer) return;
    const now = results.of(day);
    const isCurrent = isSameLine(now.post?.moves, post.moves) && now.post?.name === post.name;
    results.change(day, isCurrent ? { ...answer, post: undefined } : { held: answer.held });
    // Without locks, another tab's deletion may have overtaken this post.
    if (now.outcome?.kind === "deleted" && !now.post && !now.entry) results.askToDelete(day);
    else if (answer.outcome?.kind !== "refused") await this.#ask(() => this.#look(day));
  }

  /**
   * A post that has arrived is done. Sending it again would undo a renaming that has come since.
   * @param {string} day
   */
  async #lookForPost(day) {
    await this.#look(day);
    const { post, held } = this.#results.of(day);
    if (post?.wasSent && held && held.count <= post.moves.length) {
      this.#results.change(day, { post: undefined, outcome: POSTED });
    }
  }

  /**
   * Throws a post's failure on, unless it has arrived all the same.
   * @param {string} day
   * @param {unknown} failure
   */
  async #askAfter(day, failure) {
    if (!isFailedRequest(failure) || !this.#isLinked) throw failure;
    const isAnswered = await this.#lookForPost(day).then(() => true, unknown);
    const { post } = this.#results.of(day);
    if (!post) return undefined;
    if (isAnswered) this.#results.change(day, { post: { ...post, mayRepeat: true } });
    throw failure;
  }

  /**
   * @param {string} day
   * @param {{ moves: Line, name: string }} post
   * @returns {Promise<Dealings>}
   */
  async #answerTo(day, { moves, name }) {
    const { identity, clock } = this.#player;
    const { held } = this.#results.of(day);
    try {
      const { status, best, ...answer } = await this.#server.postWin(day, moves, name);
      const { rank, players, par, name_held: isNameHeld } = answer;
      if (status === "late") {
        return { held, isClosed: true, outcome: { kind: "late", count: best, rank, isNews: true } };
      }
      const line = status === "ranked" ? { moves, name } : { name: name || undefined };
      return { held: { count: best, rank, players, par, isNameHeld, ...line }, outcome: POSTED };
    } catch (error) {
      if (!(error instanceof Refusal) || isReplaced(error)) throw error;
      // A server whose clock has stepped back does not offer the day just now, but will again.
      if (error.code === "no_deal" && !clock.isClosed(day)) throw error;
      if (error.isOfName) identity.takeBack(name);
      const cause = error.isOfName ? { name } : { isNews: true };
      return { held, outcome: { kind: "refused", message: error.message, ...cause } };
    }
  }

  /** @param {number} askedSeconds */
  retryAfter(askedSeconds) {
    const seconds = Math.max(askedSeconds, this.#retrySeconds);
    this.#retrySeconds = Math.min(this.#retrySeconds * 2, SLOWEST_RETRY_SECONDS);
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.flush(), seconds * 1000);
  }
}

/** @type {Outcome} */
const POSTED = { kind: "posted", isNews: true };

/**
 * @param {OwnResult} result
 * @returns {Held}
 */
function heldOf({ move_count: count, moves, rank, players, par, name, ...more }) {
  const flags = { isNameHeld: more.name_held, percentBehind: more.percent_behind };
  // An erased day has its count, but no line.
  return { count, moves: moves.length ? moves : undefined, rank, players, par, name, ...flags };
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
