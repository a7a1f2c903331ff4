/** Changes to the whole player, which the board never makes. Each takes its turn in the outbox. */

/** @import { Identity } from "../player/identity.js" */
/** @import { Player } from "../player/player.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Holdings, Server } from "./server.js" */
import { newKey } from "../player/identity.js";
import { isEmpty, isReplaced, pass } from "./keys.js";
import { Unavailable, unknown } from "./server.js";

/** @typedef {{ player: Player, server: Server, outbox: Outbox }} Connection */

/**
 * Goes on as a private link's player.
 * @param {Connection} connection
 * @param {{ key: string, name: string }} link
 */
export async function takeLink({ player: { identity, settings }, server, outbox }, { key, name }) {
  const isOther = identity.key !== key;
  const holdings = await outbox.inTurn(() => join(identity, server, key), { mayBeRetired: true });
  const [newest] = holdings.results;
  // A saved link may hold a name that the player has changed since.
  if (isOther) identity.name = newest?.name ?? (identity.name || name);
  if (!isEmpty(holdings)) settings.set("challenge", true);
  settings.set("has-link", true);
  outbox.needsLink = false;
  return holdings;
}

/**
 * Becomes one player with a link's key, and goes by that key. Every link of either still works.
 * @param {Identity} identity
 * @param {Server} server
 * @param {string} key
 * @returns {Promise<Holdings>}
 */
async function join(identity, server, key) {
  const { key: own, formerKeys } = identity;
  // A restored server may not know that this very link was replaced.
  if (formerKeys.replaced.includes(key) && own) await server.join("merge", own, key).catch(pass);
  const holdings = await server.holdings(key);
  if (own && own !== key) {
    try {
      const joined = await server.join("link", key, own);
      identity.moveTo(key, "linked");
      return joined;
    } catch (error) {
      if (!isReplaced(error)) throw error;
      await server.holdings(key);
      // This browser's key is the retired one. The server takes the merge only as a repetition.
      const isSuccessor = await server.join("merge", key, own).catch(pass);
      identity.moveTo(key, isSuccessor ? "replaced" : "forgotten");
    }
  }
  identity.key = key;
  return holdings;
}

/**
 * The new key is noted first, so that a later turn finishes this if the answer is lost.
 * @param {Connection} connection
 */
export async function replaceKey({ player: { identity, results }, outbox }) {
  identity.nextKey ??= newKey();
  try {
    await outbox.inTurn(async () => {});
  } catch (error) {
    if (error instanceof Unavailable) outbox.retryAfter(error.retryAfterSeconds);
    throw error;
  } finally {
    results.emit("change", undefined);
  }
}

/**
 * The key is kept. The server then knows nothing of it, unless it is blocked.
 * @param {Connection} connection
 * @returns {Promise<boolean | undefined>} Whether all is gone, if the server has said.
 */
export async function deleteEverything({ player, server, outbox }) {
  const { identity, settings, results } = player;
  const isGone = await outbox.inTurn(async () => {
    const days = results.days.filter((day) => {
      const { held, post, deletion } = results.of(day);
      return held || post || deletion;
    });
    for (const day of days) results.askToDelete(day, true);
    const answer = await server.deleteEverything().then(
      () => true,
      (error) => {
        if (!(error instanceof Unavailable)) throw error;
        return server.holdings(String(identity.key)).then(isEmpty, unknown);
      },
    );
    for (const day of answer === undefined ? [] : days) {
      const { held } = results.of(day);
      // A win that was on its way may have arrived, so that day is asked about.
      if (answer || held) results.settleDeletion(day, answer ? undefined : held);
    }
    return answer;
  });
  if (isGone) {
    identity.forgetNames();
    settings.set("challenge", false);
    return true;
  }
  await outbox.flush();
  // A day that is still in doubt may yet turn out to be gone.
  return results.days.some((day) => results.of(day).deletion) ? undefined : isGone;
}
