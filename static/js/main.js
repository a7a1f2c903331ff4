/** The board's page. What the first tap does not need is loaded after it, by `extras.js`. */

import { deal } from "./klondike/deal.js";
import { Clock } from "./play/clock.js";
import { Save } from "./play/save.js";
import { store } from "./play/storage.js";
import { Board } from "./ui/board.js";
import { showDate, watchForMidnight, wireDayPicker } from "./ui/calendar.js";
import { wireControls } from "./ui/controls.js";
import { Game } from "./ui/game.js";
import { listenForTaps } from "./ui/input.js";
import { listenForKeys } from "./ui/keyboard.js";
import { keepChosenLanguage } from "./ui/language.js";
import { notify, toast } from "./ui/notices.js";
import { action, find, page, words } from "./ui/page.js";
import { wireSwitches } from "./ui/switches.js";

keepChosenLanguage();

const clock = new Clock(store);
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// A page from the history, or the offline one, was served at some earlier time.
if (page.day && arrival?.type !== "back_forward") clock.setBy(page.servedAt, page.cachedForMs);

const addressedDay = /^\/d\/([\d-]+)\//.exec(location.pathname)?.[1];
const day = page.day ?? addressedDay ?? clock.today;
const verified = page.day || day <= clock.today ? page.deals[day] : undefined;
const root = find("#board");

if (verified) startGame(verified);
else explainNoDeal();
Object.assign(root.dataset, { board: "", day });
showDate(day);
wireDayPicker(clock, day);
watchForMidnight(clock, addressedDay ? clock.today : day);

/** @param {{ candidate: number, par: number }} verifiedDeal */
function startGame({ candidate, par }) {
  const dealt = deal(day, candidate);
  const board = new Board(root, dealt, { isPlayable: true });
  const game = new Game(board, new Save(store, day, dealt, () => clock.today));

  listenForTaps(root, { onTap: (tap) => game.tap(tap), onDrag: explainTapping });
  listenForKeys(game, board);
  wireControls(game, par);
  wireSwitches();
  for (const type of ["storage", "visibilitychange", "pageshow"])
    addEventListener(type, () => game.catchUp());

  const extras = new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
    .then(() => import("./extras.js"))
    .then(({ wireExtras }) => wireExtras(game, { day, candidate, par }));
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

/** Only offline: the server has a page of its own for this. */
function explainNoDeal() {
  const reason =
    day > clock.today ? "day_to_come" : day in page.deals ? "day_unverified" : "day_unknown";
  find("#no-deal p").textContent = words(reason);
  Object.assign(root.dataset, { state: "no-deal", moves: "0" });
}
