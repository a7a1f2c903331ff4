/** @import { Clock } from "./clock.js" */
/** @import { Store } from "./storage.js" */
import { Games } from "./games.js";
import { Identity } from "./identity.js";
import { Results } from "./results.js";
import { Settings } from "./settings.js";
import { upgrade } from "./upgrade.js";

/** @typedef {ReturnType<typeof openPlayer>} Player */

/**
 * All that this browser stores, each piece behind its owner. No other folder sees the store.
 * @param {Store} store
 * @param {Clock} clock
 */
export function openPlayer(store, clock) {
  const [games, results] = [new Games(store, clock), new Results(store)];
  const settings = new Settings(store);
  settings.takeIn();
  games.takeIn();
  upgrade(store, results);
  for (const game of games.all) games.note(game);
  for (const day of store.days) {
    const { best, held, isUnmarked } = store.record(day);
    if ((best || held) && !isUnmarked) games.markWon(day);
  }
  results.thinOut();
  return { clock, games, results, settings, identity: new Identity(store) };
}

/**
 * Whether another browser may be acting as this player.
 * @param {Player} player
 */
export const isLinked = ({ identity, settings }) =>
  settings.isOn("has-link") || identity.hasFormerKeys;
