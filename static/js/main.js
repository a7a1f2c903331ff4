/**
 * The board's page loads in three steps, so that a slow link shows the cards soonest: this file
 * lays them out, `table.js` makes them playable, and `extras.js` brings the rest.
 */

import { deal } from "./klondike/deal.js";
import { Clock } from "./play/clock.js";
import { Save } from "./play/save.js";
import { store } from "./play/storage.js";
import { Board } from "./ui/board.js";
import { find, page, words } from "./ui/page.js";

const clock = new Clock(store);
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// A page from the history, or the offline one, was served at some earlier time.
if (page.day && arrival?.type !== "back_forward") clock.setBy(page.servedAt, page.cachedForMs);

const addressedDay = /^\/d\/([\d-]+)\//.exec(location.pathname)?.[1];
const day = page.day ?? addressedDay ?? clock.today;
const verified = page.day || day <= clock.today ? page.deals[day] : undefined;
const laidOut = verified ? layOut(verified) : undefined;

import("./table.js").then(
  ({ openTable }) => openTable({ clock, day, isDated: Boolean(addressedDay) }, laidOut),
  () => (find("#toast").textContent = words("not_loaded")),
);

/** @param {{ candidate: number, par: number }} verifiedDeal */
function layOut({ candidate, par }) {
  const dealt = deal(day, candidate);
  const save = new Save(store, day, dealt, () => clock.today);
  const loaded = save.load();
  const board = new Board(find("#board"), dealt, { isPlayable: true });
  board.show({ position: loaded.session.position });
  return { board, save, loaded, deal: { day, candidate, par } };
}
