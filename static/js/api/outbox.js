/** @import { Player } from "../player/player.js" */
/** @import { Line, Outcome, Posting, Standing } from "../player/posting.js" */
/** @import { OwnResult, Server } from "./server.js" */
import { Emitter } from "../play/emitter.js";
import { closesAt } from "../player/clock.js";
import { answer, post } from "../player/posting.js";
import { Refusal, Unavailable, isFailedRequest } from "./server.js";

const FIRST_RETRY_SECONDS = 5;
const SLOWEST_RETRY_SECONDS = 300;

/**
 * Keeps the days' postings and the server in step. It is the only code that talks to both.
 * `connection` is emitted when `isStalled` or `isOutOfTouch` has changed.
 * @extends {Emitter<{ connection: void }>}
 */
export class Outbox extends Emitter {
  /** Whether the last round could not get through, and will be tried again. */
  isStalled = false;
  /** Whether the last question about a standing went unanswered. */
  isOutOfTouch = false;
  #player;
  #postings;
  #server;
  #exclusively;
  #retrySeconds = FIRST_RETRY_SECONDS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  #queue = Promise.resolve();

  /**
   * @param {Player} player
   * @param {Server} server
   * @param {(work: () => Promise<void>) => Promise<void>} exclusively
   */
  constructor(player, server, exclusively = inOneTabAtATime) {
    super();
    this.#player = player;
    this.#postings = player.postings;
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
    this.#postings.apply(day, (posting) => post(posting, moves, name));
    return this.flush();
  }

  /** Sends all that waits. It rejects only on a fault in our scripts. */
  flush() {
    const round = async () => {
      if (this.#postings.days.some((day) => this.#hasWork(day))) {
        await this.#exclusively(() => this.#sendAll());
      }
      await this.#finishMoving().catch((error) => {
        if (!isFailedRequest(error)) throw error;
      });
    };
    return (this.#queue = this.#queue.then(round, round));
  }

  /**
   * Asks what the server holds of a day.
   * @param {string} day
   * @returns {Promise<boolean>} Whether the posting now says what the server does.
   */
  async refresh(day) {
    const facts = () => JSON.stringify({ ...this.#postings.of(day), isNews: undefined });
    const before = facts();
    try {
      const result = await this.#server.result(day);
      this.#setOutOfTouch(false);
      // An answer that crossed a post or a deletion is out of date.
      if (facts() !== before) return false;
      this.#learn(day, result);
      return true;
    } catch (error) {
      if (!isFailedRequest(error)) throw error;
      this.#setOutOfTouch(true);
      return false;
    }
  }

  /**
   * Asks whether a day has closed, which the device's clock alone may not decide.
   * @param {string} day
   */
  async confirmClosed(day) {
    try {
      if (await this.#server.isClosed(day)) this.#postings.closeDaysUntil(closesAt(day));
    } catch (error) {
      if (!isFailedRequest(error)) throw error;
    }
  }

  /**
   * @param {string} day
   * @param {string} name
   */
  async rename(day, name) {
    const result = await this.#server.rename(day, name);
    this.#player.identity.name = result.name;
    if (this.#postings.of(day).state !== "deleted") this.#learn(day, result);
  }

  /**
   * Becomes one player with another key, and goes by that key. If the server cannot be reached,
   * this rejects and a later round finishes it, since the request may have arrived all the same.
   * @param {string} key
   */
  async moveTo(key) {
    await this.flush();
    await this.#finishMoving();
    this.#player.identity.nextKey = key;
    await this.#finishMoving();
  }

  /** @param {string} day */
  deleteResult(day) {
    return this.#delete(
      () => this.#server.deleteResult(day),
      (each) => each === day,
    );
  }

  /** The key is kept. The server then knows nothing of it, unless it is blocked. */
  async deleteEverything() {
    await this.#delete(
      () => this.#server.deleteEverything(),
      () => true,
    );
    this.#player.identity.name = "";
    this.#player.settings.set("challenge", false);
  }

  /**
   * Nothing changes here unless the server has deleted. A post that may have crossed the deletion
   * is followed by another, once no tab is sending.
   * @param {() => Promise<void>} request
   * @param {(day: string) => boolean} covers
   */
  async #delete(request, covers) {
    if (this.#player.identity.nextKey) await this.#finishMoving();
    const postings = this.#postings;
    const before = new Map(postings.days.map((day) => [day, postings.of(day)]));
    await request();
    for (const day of postings.days.filter(covers)) {
      const was = before.get(day);
      const hasChanged = JSON.stringify(was) !== JSON.stringify(postings.of(day));
      postings.erase(day, hasChanged || was?.state === "waiting");
    }
    this.flush();
  }

  /** No tab sends meanwhile, or its win would be left behind under the old key. */
  async #finishMoving() {
    const { identity } = this.#player;
    if (!identity.nextKey) return;
    await this.#exclusively(async () => {
      const key = identity.nextKey;
      if (!key) return;
      await this.#server.mergeInto(key).catch((error) => {
        if (error instanceof Refusal) identity.nextKey = null;
        throw error;
      });
      Object.assign(identity, { key, nextKey: null });
      this.#postings.emit("change", undefined);
    });
  }

  /** @param {string} day */
  #hasWork(day) {
    const { state, owesDeletion } = this.#postings.of(day);
    return state === "waiting" || Boolean(owesDeletion);
  }

  async #sendAll() {
    clearTimeout(this.#retryTimer);
    /** @type {number[]} */
    const waits = [];
    for (const day of this.#postings.days) {
      try {
        while (this.#hasWork(day)) await this.#sendNext(day);
      } catch (error) {
        if (!isFailedRequest(error)) throw error;
        waits.push(error instanceof Unavailable ? error.retryAfterSeconds : 0);
      }
    }
    this.isStalled = waits.length > 0;
    if (this.isStalled) this.#retryAfter(Math.max(...waits));
    else this.#retrySeconds = FIRST_RETRY_SECONDS;
  }

  /** @param {string} day */
  async #sendNext(day) {
    const sent = this.#postings.of(day);
    if (sent.owesDeletion) {
      await this.#server.deleteResult(day);
      this.#postings.apply(day, (posting) => ({ ...posting, owesDeletion: undefined }));
      return;
    }
    const outcome = await this.#outcomeOf(day, sent);
    this.#postings.apply(day, (posting) => {
      // With no lock between tabs, another may have sent the deletion while this was under way.
      if (posting.state === "deleted") return { ...posting, owesDeletion: true };
      if (outcome.state === "ranked") this.#player.identity.name = sent.name ?? "";
      return answer(posting, sent, outcome);
    });
  }

  /**
   * @param {string} day
   * @param {Posting} sent
   * @returns {Promise<Outcome>}
   */
  async #outcomeOf(day, { moves, name = "", standing: known }) {
    let answered;
    try {
      answered = await this.#server.postWin(day, moves, name);
    } catch (error) {
      // A server whose clock has stepped back does not offer the day just now, but will again.
      const isEarly = error instanceof Refusal && error.code === "no_deal";
      if (!(error instanceof Refusal) || (isEarly && !this.#player.clock.isClosed(day)))
        throw error;
      return { state: "refused", refusal: { message: error.message, isOfName: error.isOfName } };
    }

    const { status, best, rank, players, par, name_held: isNameHeld } = answered;
    if (status !== "late") {
      const standing = { best, rank, players, par, isNameHeld, name: name || (known?.name ?? "") };
      return { state: "ranked", standing };
    }
    // An earlier try may have arrived in time, and only its answer been lost.
    const result = await this.#server.result(day);
    const standing = result ? standingOf(result) : undefined;
    if (standing && standing.best <= best) return { state: "ranked", standing };
    return { state: "late", lateRank: rank, standing };
  }

  /**
   * @param {string} day
   * @param {OwnResult | null} result
   */
  #learn(day, result) {
    this.#postings.learn(day, result && { standing: standingOf(result), moves: result.moves });
    if (result?.closed) this.#postings.closeDaysUntil(closesAt(day));
  }

  /** @param {boolean} isOutOfTouch */
  #setOutOfTouch(isOutOfTouch) {
    if (isOutOfTouch === this.isOutOfTouch) return;
    this.isOutOfTouch = isOutOfTouch;
    this.emit("connection", undefined);
  }

  /** @param {number} askedSeconds */
  #retryAfter(askedSeconds) {
    const seconds = Math.max(askedSeconds, this.#retrySeconds);
    this.#retrySeconds = Math.min(this.#retrySeconds * 2, SLOWEST_RETRY_SECONDS);
    this.#retryTimer = setTimeout(() => this.flush(), seconds * 1000);
    this.emit("connection", undefined);
  }
}

/**
 * @param {OwnResult} result
 * @returns {Standing}
 */
function standingOf({ moves, rank, players, par, name, name_held, percent_behind }) {
  const best = moves.length;
  return { best, rank, players, par, name, isNameHeld: name_held, percentBehind: percent_behind };
}

/**
 * So that no win goes out twice. Plain HTTP has no locks, and a browser that blocks storage
 * refuses them; sending twice is safe there too.
 * @param {() => Promise<void>} work
 */
async function inOneTabAtATime(work) {
  const canLock = await navigator.locks?.query().catch(() => false);
  await (canLock ? navigator.locks.request("haru.outbox", work) : work());
}
