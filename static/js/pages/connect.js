/** @import { Player } from "../player/player.js" */
import { Outbox } from "../api/outbox.js";
import { Server } from "../api/server.js";
import { tellFinalStanding, tellNews } from "../ui/result/news.js";
import { language } from "../ui/text.js";

/**
 * What every page does for a player: it sends what waits, and tells what has come of it.
 * @param {Player} player
 * @param {(day: string) => boolean} [isOnSheet]
 */
export function connect(player, isOnSheet) {
  const server = new Server(player.identity, language());
  const outbox = new Outbox(player, server);
  const lookForNews = tellNews(player, outbox, isOnSheet);
  const catchUp = () => outbox.flush().then(() => tellFinalStanding(player, outbox, isOnSheet));
  addEventListener("online", catchUp);
  addEventListener("visibilitychange", () => document.hidden || catchUp());
  catchUp();
  return { server, outbox, lookForNews };
}
