/**
 * The board's page loads in three steps, so that a slow link shows the cards soonest: this file
 * lays them out, `app/board-input.js` makes them playable, and `app/board-extras.js` does the rest.
 */

/** @import { Visit } from "../app/start.js" */
/** @import { Clock } from "../player/clock.js" */
/** @import { PageData, VerifiedDeal } from "../ui/board/context.js" */
import { hidePrivateLink, startPage } from "../app/start.js";
import { deal } from "../klondike/deal.js";
import { isDay } from "../player/clock.js";
import { Save } from "../player/save.js";
import { Board } from "../ui/board/board.js";
import { find, loadPart, readJson } from "../ui/shared/dom.js";

/** @type {PageData} */
const page = readJson("page-data");

/** @param {Clock} clock */
function setClock(clock) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // A page from the history, or the offline one, was served at some earlier time.
  if (!page.day) clock.setNoEarlierThan(page.servedAt);
  else if (arrival?.type !== "back_forward") clock.setBy(page.servedAt, page.cachedForMs);
}

/**
 * The day that the page is for. Offline, there is none at an address that names no date.
 * @param {Clock} clock
 */
function findDay(clock) {
  if (page.day || /^\/(offline\/)?$/.test(location.pathname)) return page.day ?? clock.today;
  const addressed = /^\/d\/([\d-]{10})(?!\d)/.exec(location.pathname)?.[1];
  return isDay(addressed) ? addressed : undefined;
}

/**
 * @param {Visit} visit
 * @param {string} day
 * @param {VerifiedDeal} verified
 */
function layOut({ store, settings, clock }, day, verified) {
  const dealt = deal(day, verified.candidate);
  const save = new Save(store, day, dealt, clock);
  const loaded = save.load();
  const board = new Board(find("#board"), dealt, settings.isOn("left-hand"));
  board.show({ position: loaded.session.position });
  return { board, save, loaded, deal: { day, ...verified } };
}

startPage(async (visit) => {
  // Offline, this page stands in for that one too.
  if (/^\/link\/?$/.test(location.pathname)) hidePrivateLink();
  setClock(visit.clock);
  visit.settings.takeIn();
  const day = findDay(visit.clock);
  const verified = day && (page.day || day <= visit.clock.today) && page.deals[day];
  const laidOut = verified ? layOut(visit, day, verified) : undefined;
  const [input] = await Promise.all([import("../app/board-input.js"), loadPart("game")]);
  input.makePlayable({ ...visit, page, day }, laidOut);
});
