/** What the pages that show or change a player's data on the server have in common. */

import { loadPart } from "../ui/dom.js";
import { Controls } from "../ui/live/controls.js";
import { connected, isLeaving, player } from "./reading.js";

/** The server and the outbox, once these pages' words have arrived too. */
export const ready = async () => (await Promise.all([connected(), loadPart("pages")]))[0];

export const controls = new Controls(ready);

/** @param {string} [address] What to open there, if not this page as this player. */
export async function offerOwnBrowserInKakao(address) {
  if (isLeaving || !/KAKAOTALK/i.test(navigator.userAgent)) return;
  const [kakao] = await Promise.all([import("../ui/me/kakao.js"), ready()]);
  if (address) kakao.offerAddress(address);
  else kakao.offerOwnBrowser(player);
}
