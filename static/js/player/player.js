/** @import { Clock } from "./clock.js" */
/** @import { Store } from "./storage.js" */
import { Games } from "./games.js";
import { Identity } from "./identity.js";
import { Postings } from "./postings.js";
import { Settings } from "./settings.js";
import { upgrade } from "./upgrade.js";

/** @typedef {ReturnType<typeof openPlayer>} Player */

/**
 * All that this browser stores, each piece behind its owner. No other folder sees the store.
 * @param {Store} store
 * @param {Clock} clock
 */
export function openPlayer(store, clock) {
  const postings = new Postings(store);
  upgrade(store, postings);
  postings.noteSavedWins();
  return {
    clock,
    postings,
    games: new Games(store),
    identity: new Identity(store),
    settings: new Settings(store),
  };
}
