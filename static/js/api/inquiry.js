/** @import { Player } from "../player/player.js" */
/** @import { Held } from "../player/results.js" */
/** @import { OwnResult, Server } from "./server.js" */
import { closesAt } from "../player/clock.js";
import { isLinked } from "../player/player.js";
import { hasArrived } from "../player/results.js";

/** Asks what the server holds of a day, and notes it. */
export class Inquiry {
  #player;
  #server;
  #onHeard;

  /**
   * @param {Player} player
   * @param {Server} server
   * @param {(day: string) => void} onHeard
   */
  constructor(player, server, onHeard) {
    this.#player = player;
    this.#server = server;
    this.#onHeard = onHeard;
  }

  /**
   * @param {string} day
   * @param {() => Promise<boolean>} [mend] Tried if the server may have lost what it held.
   * @returns {Promise<void>}
   */
  async look(day, mend) {
    const { identity, results } = this.#player;
    const facts = () => {
      const { held, post, deletion } = results.of(day);
      return JSON.stringify([identity.key, held, post, deletion]);
    };
    const [before, known] = [facts(), results.of(day).held];
    const result = await this.#server.result(day).catch((error) => {
      if (facts() === before) throw error;
      return null;
    });
    const isWorse = !result || result.move_count > (known?.count ?? Infinity);
    // An answer that crossed a change is out of date.
    if ((isWorse && (await mend?.())) || facts() !== before) return this.look(day);

    if (result) this.#followName(day, result);
    results.change(day, { held: result ? heldOf(result) : undefined });
    if (result?.closed) results.closeDaysUntil(closesAt(day));
    this.#onHeard(day);
  }

  /**
   * Also asks for a name that a linked browser has given on a day that this one never opened.
   * @param {string} day
   * @param {() => Promise<boolean>} [mend]
   */
  async catchUp(day, mend) {
    const { identity, results } = this.#player;
    await this.look(day, mend);
    if (results.of(day).held || !identity.key || !isLinked(this.#player)) return;
    const [newest] = (await this.#server.holdings(identity.key)).results;
    if (newest && newest.name !== identity.name) await this.look(newest.day);
  }

  /**
   * A name that was given in another of the player's browsers is their last, here too, unless a
   * post is on its way with one that they have just typed.
   * @param {string} day
   * @param {OwnResult} result
   */
  #followName(day, { name, closed, move_count: count }) {
    const { identity, settings, results } = this.#player;
    const { held, post } = results.of(day);
    if (!held && !closed) settings.set("challenge", true);
    // A restored server may bring back the name that the player gave up.
    if (held?.name === name || identity.hasGivenUp(name)) return;
    if (post && !post.isUsualName && !hasArrived(post, count)) return;

    const later = results.days.filter((each) => each > day);
    const isLatest = later.every((each) => {
      const facts = results.of(each);
      return !facts.held && !facts.outcome && (!facts.post || facts.post.isUsualName);
    });
    if (isLatest) identity.name = name;
    for (const each of isLatest ? [day, ...later] : [day]) {
      const waiting = results.of(each).post;
      if (waiting) results.change(each, { post: { ...waiting, name } });
    }
  }
}

/**
 * @param {OwnResult} result
 * @returns {Held}
 */
export function heldOf({ move_count: count, moves, rank, players, par, name, ...more }) {
  const flags = { isNameHeld: more.name_held, percentBehind: more.percent_behind };
  // An erased day has its count, but no line.
  return { count, moves: moves.length ? moves : undefined, rank, players, par, name, ...flags };
}
