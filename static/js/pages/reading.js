/** What every page but the board's does. A page with a script of its own imports this one. */

import { Clock } from "../player/clock.js";
import { openPlayer } from "../player/player.js";
import { Store } from "../player/storage.js";
import { keepChosenLanguage } from "../ui/chrome/language.js";
import { loadPart } from "../ui/dom.js";

const store = new Store();
export const player = openPlayer(store, new Clock(store));
/** A page that is being fetched again in the chosen language should do nothing. */
export const isLeaving = keepChosenLanguage(player.settings);

async function connectOnce() {
  const parts = [loadPart("board"), loadPart("result")];
  const [{ connect }] = await Promise.all([import("./connect.js"), ...parts]);
  return connect(player);
}

/** @type {ReturnType<typeof connectOnce> | undefined} */
let connection;

/** The server and the outbox, once the words that notices need have arrived. */
export const connected = () => (connection ??= connectOnce());

for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => player.postings.emit("change", undefined));
}
if (!isLeaving && player.postings.days.length) connected();
