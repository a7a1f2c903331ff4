/**
 * The board's page loads in three steps, so that a slow link shows the cards soonest: this file
 * lays them out, `play-input.js` makes them playable, and `play-extras.js` brings the rest.
 */

import { deal } from "../klondike/deal.js";
import { Clock, isDay } from "../player/clock.js";
import { Save } from "../player/save.js";
import { Settings } from "../player/settings.js";
import { Store } from "../player/storage.js";
import { Board } from "../ui/board/board.js";
import { keepChosenLanguage } from "../ui/chrome/language.js";
import { find, loadPart, readJson } from "../ui/dom.js";

/**
 * A day's deal, with how many of par's moves are draws and how many go to columns.
 * @typedef {{ candidate: number, par: number, draws: number, columnMoves: number }} VerifiedDeal
 */

/**
 * What `game/pages/page_data.py` puts into the page.
 * @typedef {object} PageData
 * @property {string | null} day Null on the page that stands in for any other when offline.
 * @property {Record<string, VerifiedDeal | null>} deals
 * @property {{ first: string, last: string, except: string[] }} offered
 * @property {number} servedAt
 * @property {number} cachedForMs
 * @property {string} searchWorker
 * @property {string} serviceWorker
 */

/** @typedef {ReturnType<typeof layOut>} LaidOut */

/** @type {PageData} */
const page = readJson("page-data");
const store = new Store();
const settings = new Settings(store);
const clock = new Clock(store);

function setClock() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // A page from the history, or the offline one, was served at some earlier time.
  if (!page.day) clock.setNoEarlierThan(page.servedAt);
  else if (arrival?.type !== "back_forward") clock.setBy(page.servedAt, page.cachedForMs);
}

/** The day that the page is for. Offline, there is none at an address that names no date. */
function findDay() {
  if (page.day || /^\/(offline\/)?$/.test(location.pathname)) return page.day ?? clock.today;
  const addressed = /^\/d\/([\d-]{10})(?!\d)/.exec(location.pathname)?.[1];
  return isDay(addressed) ? addressed : undefined;
}

/**
 * @param {string} day
 * @param {VerifiedDeal} verified
 */
function layOut(day, verified) {
  const dealt = deal(day, verified.candidate);
  const save = new Save(store, day, dealt, clock);
  const loaded = save.load();
  const board = new Board(find("#board"), dealt, settings.isOn("left-hand"));
  board.show({ position: loaded.session.position });
  return { board, save, loaded, deal: { day, ...verified } };
}

async function start() {
  setClock();
  const day = findDay();
  const verified = day && (page.day || day <= clock.today) && page.deals[day];
  const laidOut = verified ? layOut(day, verified) : undefined;
  const [{ startApp }] = await Promise.all([import("./play-input.js"), loadPart("board")]);
  startApp({ page, store, clock, settings, day }, laidOut);
}

if (!keepChosenLanguage(settings)) start();
