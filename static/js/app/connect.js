/** @import { Player } from "../player/player.js" */
/** @import { Connection } from "../ui/shared/requests.js" */
import { Outbox } from "../api/outbox.js";
import { Server } from "../api/server.js";
import { openPlayer } from "../player/player.js";
import { tellFinalStanding, tellNews } from "../ui/result/news.js";
import { ignoreSecondTaps } from "../ui/shared/double-tap.js";
import { loadOrTell } from "../ui/shared/notices.js";
import { language } from "../ui/shared/text.js";
import { startPage } from "./start.js";

/**
 * What every page does for a player: it sends what waits, and tells what has come of it.
 * @param {Player} player
 * @param {(day?: string) => boolean} [isOnSheet]
 */
export function connect(player, isOnSheet) {
  ignoreSecondTaps();
  // Another tab may have changed the records.
  for (const type of ["storage", "visibilitychange", "pageshow"]) {
    addEventListener(type, () => player.results.emit("change", undefined));
  }
  const server = new Server(player.identity, language());
  const outbox = new Outbox(player, server);
  const lookForNews = tellNews(player, outbox, isOnSheet);
  async function catchUp() {
    const { results, clock } = player;
    await outbox.flush();
    // Another browser, or a restored backup, may have changed a result that can still be mended.
    for (const day of results.days) {
      const isAtStake = !clock.isClosed(day) && results.of(day).held && !isOnSheet?.(day);
      if (isAtStake) await outbox.refresh(day);
    }
    await tellFinalStanding(player, outbox, isOnSheet);
  }
  addEventListener("online", catchUp);
  addEventListener("visibilitychange", () => document.hidden || catchUp());
  catchUp();
  return { player, server, outbox, lookForNews };
}

/**
 * Starts a page that connects at once, as all do but the board's.
 * @param {(connection: Connection) => unknown} [run]
 */
export function startConnected(run) {
  startPage(({ store, clock }) => {
    const connection = connect(openPlayer(store, clock));
    run?.(connection);
  });
}

/**
 * In KakaoTalk's browser, offers the way out to the phone's own.
 * @param {Connection} connection
 * @param {{ day?: string, address?: string }} along The board's day, or a private link to open.
 */
export async function offerOwnBrowserInKakao(connection, { day, address } = {}) {
  if (!/KAKAOTALK/i.test(navigator.userAgent)) return;
  const kakao = await loadOrTell(import("../ui/me/kakao.js"), "more");
  if (address) kakao?.offerAddress(address);
  else kakao?.offerOwnBrowser(connection, day);
}
