/** Puts the player's keys in order, which the outbox does before each change. */

/** @import { Identity } from "../player/identity.js" */
/** @import { Holdings, Server } from "./server.js" */
import { Refusal } from "./server.js";

/** @param {Holdings} holdings */
export const isEmpty = ({ results, circles }) => !results.length && !circles.length;

/** @param {unknown} error */
export const isReplaced = (error) => error instanceof Refusal && error.code === "key_replaced";

/**
 * Sends the replacement that the player has asked for, if there is one.
 * @param {Identity} identity
 * @param {Server} server
 */
export async function finishReplacing(identity, server) {
  const { key, nextKey } = identity;
  if (!nextKey) return;
  try {
    if (key) await server.join("merge", nextKey, key);
  } catch (error) {
    if (error instanceof Refusal) identity.nextKey = null;
    throw error;
  }
  identity.moveTo(nextKey, "replaced");
  identity.nextKey = null;
}

/**
 * Does again the links and replacements that a restored server has lost. Where there is nothing
 * to join it stores nothing, since the player may have deleted everything.
 * @param {Identity} identity
 * @param {Server} server
 * @returns {Promise<boolean>} Whether there were any.
 */
export async function rejoin(identity, server) {
  const { key, formerKeys } = identity;
  if (!key || !identity.hasFormerKeys) return false;
  const own = await server.holdings(key);
  let hasJoined = false;
  for (const other of formerKeys.replaced) {
    const theirs = await server.holdings(other).catch(pass);
    if (!theirs || isEmpty(theirs)) continue;
    // A merge retires all but its bearer, so a spare key bears it, and keys linked since then stay.
    const heir = theirs.tag === own.tag ? key : identity.addLinkedKey();
    if (await server.join("merge", heir, other).catch(pass)) hasJoined = true;
  }
  /** @type {Map<string, Holdings>} */
  const apart = new Map();
  for (const other of identity.formerKeys.linked) {
    const theirs = await server.holdings(other).catch(pass);
    if (theirs && JSON.stringify(theirs) !== JSON.stringify(own)) apart.set(other, theirs);
  }
  if ([own, ...apart.values()].every(isEmpty)) return hasJoined;
  for (const other of apart.keys()) {
    if (await server.join("link", key, other).catch(pass)) hasJoined = true;
  }
  return hasJoined;
}

/**
 * Takes a refusal for a no. Any other failure leaves the question open, and is thrown on.
 * @param {unknown} error
 */
export function pass(error) {
  if (!(error instanceof Refusal)) throw error;
  return undefined;
}
