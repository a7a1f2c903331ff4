/** @import { App } from "../board/context.js" */
import { loadOrTell } from "../shared/notices.js";

/**
 * Adds the commands on the day's best win. All else of shortening is fetched when it is needed.
 * @param {App} app
 * @returns {Promise<void>} Settles once a game that is being shortened can take a move.
 */
export function wireShortening(app) {
  const { game, commands, player, deal } = app;
  commands.add({
    async shorten() {
      const loaded = await loadOrTell(import("../viewer/shorten.js"), "shorten");
      const best = player.results.best(deal.day);
      if (best) loaded?.openShortening(app, best);
    },
    best() {
      const best = player.results.best(deal.day);
      if (best) game.resume(best, best.length);
    },
  });

  async function followShortening() {
    if (!game.session.shortening || app.describeRest) return;
    (await loadOrTell(import("../viewer/playing-on.js"), "more"))?.keepRestAhead(app);
  }
  game.on("change", followShortening);
  return followShortening();
}
