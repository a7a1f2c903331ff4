/** @import { Player } from "../player/player.js" */
/** @import { Dealings, Outcome, Post } from "../player/results.js" */
/** @import { Inquiry } from "./inquiry.js" */
/** @import { Server } from "./server.js" */
import { isLinked } from "../player/player.js";
import { hasArrived, isInDoubt } from "../player/results.js";
import { isSameLine } from "../player/wins.js";
import { heldOf } from "./inquiry.js";
import { isReplaced } from "./keys.js";
import { Refusal, isFailedRequest, unknown } from "./server.js";

/** @type {Outcome} */
const POSTED = { kind: "posted", isNews: true };

/** Sends a day's post and deletion, and notes what came of them. The outbox says when. */
export class Sender {
  #player;
  #results;
  #server;
  #inquiry;
  #tryToAsk;

  /**
   * @param {Player} player
   * @param {Server} server
   * @param {Inquiry} inquiry
   * @param {(question: () => Promise<void>) => Promise<unknown>} tryToAsk For one that may fail.
   */
  constructor(player, server, inquiry, tryToAsk) {
    this.#player = player;
    this.#results = player.results;
    this.#server = server;
    this.#inquiry = inquiry;
    this.#tryToAsk = tryToAsk;
  }

  /** @param {string} day */
  hasWork(day) {
    const { post, deletion } = this.#results.of(day);
    return Boolean(post || deletion);
  }

  /** @param {string} day */
  async send(day) {
    while (this.hasWork(day)) {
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

  /**
   * A post with no answer may have arrived, and then been deleted in a linked browser. So one that
   * stays in doubt is offered again, and not sent. Asking just before and after it makes that rare.
   * @param {string} day
   */
  async #sendPost(day) {
    const results = this.#results;
    if (isLinked(this.#player) || results.of(day).post?.wasSent) {
      await this.#inquiry.catchUp(day);
      this.#settleIfArrived(day);
    }
    const { post, deletion } = results.of(day);
    if (!post || deletion) return;
    if (isInDoubt(post) && isLinked(this.#player)) {
      const outcome = /** @type {const} */ ({ kind: "missing", isNews: true });
      return void results.change(day, { post: undefined, outcome, declined: undefined });
    }

    results.change(day, { post: { ...post, wasSent: true, mayRepeat: undefined } });
    const answer = await this.#answerTo(day, post).catch((error) => this.#askAfter(day, error));
    if (!answer) return;
    const now = results.of(day);
    const isCurrent = isSameLine(now.post?.moves, post.moves) && now.post?.name === post.name;
    results.change(day, isCurrent ? { ...answer, post: undefined } : { held: answer.held });
    // Without locks, another tab's deletion may have overtaken this post.
    if (now.outcome?.kind === "deleted" && !now.post && !now.entry) results.askToDelete(day);
    else if (answer.outcome?.kind !== "refused")
      await this.#tryToAsk(() => this.#inquiry.look(day));
  }

  /**
   * Sending it again would undo a renaming that has come since.
   * @param {string} day
   */
  #settleIfArrived(day) {
    const { post, held } = this.#results.of(day);
    if (post && held && hasArrived(post, held.count)) {
      this.#results.change(day, { post: undefined, outcome: POSTED });
    }
  }

  /**
   * Throws a post's failure on, unless it has arrived all the same.
   * @param {string} day
   * @param {unknown} failure
   */
  async #askAfter(day, failure) {
    if (!isFailedRequest(failure)) throw failure;
    // Only the server's own refusals have words.
    let isKnown = Boolean(failure.message);
    if (!isKnown && isLinked(this.#player)) {
      isKnown = Boolean(await this.#inquiry.look(day).then(() => true, unknown));
      if (isKnown) this.#settleIfArrived(day);
    }
    const { post } = this.#results.of(day);
    if (!post) return undefined;
    if (isKnown) this.#results.change(day, { post: { ...post, mayRepeat: true } });
    throw failure;
  }

  /**
   * @param {string} day
   * @param {Post} post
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
}
