/** Wires the cards that `main.js` has laid out to the player's hands. */

/** @import { DayDeal } from "./extras.js" */
/** @import { Clock } from "./play/clock.js" */
/** @import { Loaded, Save } from "./play/save.js" */
/** @import { Board } from "./ui/board.js" */
import { store } from "./play/storage.js";
import { showDate, watchForMidnight, wireDayPicker } from "./ui/calendar.js";
import { wireControls } from "./ui/controls.js";
import { Game } from "./ui/game.js";
import { listenForTaps } from "./ui/input.js";
import { listenForKeys } from "./ui/keyboard.js";
import { keepChosenLanguage } from "./ui/language.js";
import { notify, toast } from "./ui/notices.js";
import { action, declareReady, find, page, words } from "./ui/page.js";
import { wireSwitches } from "./ui/switches.js";

/** @typedef {{ board: Board, save: Save, loaded: Loaded, deal: DayDeal }} LaidOut */

const root = find("#board");

/**
 * @param {{ clock: Clock, day: string, isDated: boolean }} when
 * @param {LaidOut | undefined} laidOut Nothing, on a day without a deal.
 */
export function openTable({ clock, day, isDated }, laidOut) {
  keepChosenLanguage();
  if (laidOut) startGame(laidOut);
  else explainNoDeal(day, clock.today);
  showDate(day);
  wireDayPicker(clock, day);
  watchForMidnight(clock, isDated ? clock.today : day);
  declareReady(day);
}

/** @param {LaidOut} laidOut */
function startGame({ board, save, loaded, deal }) {
  const game = new Game(board, save, loaded);
  listenForTaps(root, { onTap: (tap) => game.tap(tap), onDrag: explainTapping });
  listenForKeys(game, board);
  wireControls(game, deal.par);
  wireSwitches();
  for (const type of ["storage", "visibilitychange", "pageshow"]) {
    addEventListener(type, () => game.catchUp());
  }

  // A moment later, so that their download does not hold up the first paint.
  const extras = new Promise((later) => setTimeout(later, 20))
    .then(() => import("./extras.js"))
    .then(({ wireExtras }) => wireExtras(game, deal));
  extras.catch(() => notify(words("not_loaded")));
  // A tap that comes before they have loaded waits for them.
  for (const name of /** @type {const} */ (["hint", "fork"])) {
    action(name).onclick = async () => (await extras)[name]();
  }
}

function explainTapping() {
  if (store.read("told-to-tap")) return;
  store.write("told-to-tap", true);
  toast(words("no_dragging"));
}

/** Only offline: the server has a page of its own for this. @param {string} day @param {string} today */
function explainNoDeal(day, today) {
  const reason = day > today ? "day_to_come" : day in page.deals ? "day_unverified" : "day_unknown";
  find("#no-deal p").textContent = words(reason);
  find(".table").classList.add("empty");
  Object.assign(root.dataset, { state: "no-deal", moves: "0" });
}
