/** The board's second step: wires the cards that `pages/play.js` has laid out to taps and keys. */

/** @import { Save } from "../player/save.js" */
/** @import { Store } from "../player/storage.js" */
/** @import { Board } from "../ui/board/board.js" */
/** @import { Basics, PageData } from "../ui/board/context.js" */
/** @import { Visit } from "./start.js" */
import { Game } from "../play/game.js";
import { DayWatch, showDate } from "../ui/board/day-watch.js";
import { GameView } from "../ui/board/game-view.js";
import { labelBoard } from "../ui/board/labels.js";
import { wireChallenge } from "../ui/controls/challenge.js";
import { listenForKeys } from "../ui/controls/keyboard.js";
import { narrate } from "../ui/controls/narrator.js";
import { listenForTaps } from "../ui/controls/taps.js";
import { wireSwitches, wireToolbar } from "../ui/controls/toolbar.js";
import { Commands } from "../ui/shared/commands.js";
import { find, loadPart } from "../ui/shared/dom.js";
import { loadOrTell } from "../ui/shared/notices.js";

/**
 * @typedef {{ board: Board, save: Save, loaded: ReturnType<Save["load"]>, deal: Basics["deal"] }} LaidOut
 */

/** The extras are fetched this much later, so that they do not hold up the first paint. */
const EXTRAS_AFTER_MS = 20;

/**
 * @param {Visit & { page: PageData, day?: string }} visit
 * @param {LaidOut | undefined} laidOut Nothing, where there is no deal to play.
 */
export async function makePlayable({ page, store, clock, settings, day }, laidOut) {
  const shownDay = day ?? clock.today;
  const isDated = location.pathname !== "/";
  const dayWatch = new DayWatch(clock, shownDay, isDated ? clock.today : shownDay);
  const commands = new Commands();
  commands.listenForClicks();
  commands.add({
    async past() {
      const part = await loadOrTell(import("./past-deals.js"), "calendar");
      part?.showPastDeals({ store, clock }, page, { day, today: clock.today });
    },
  });
  showDate(shownDay);

  if (laidOut) {
    const basics = startGame({ page, clock, settings, commands, dayWatch }, laidOut);
    const extras = loadExtras(basics, store);
    commands.expect(extras);
    // A move in a game that is being shortened needs them.
    if (basics.game.session.shortening) await extras;
  } else {
    await loadPart("extras");
    const { explainNoDeal } = await import("../ui/controls/no-deal.js");
    explainNoDeal({ page, clock, settings, commands }, day);
  }
  find(".table").classList.remove("loading");
  Object.assign(find("#board").dataset, { board: "", day: shownDay });
}

/**
 * @param {Omit<Basics, "deal" | "game" | "view" | "wasBegun">} shared
 * @param {LaidOut} laidOut
 * @returns {Basics}
 */
function startGame(shared, { board, save, loaded, deal }) {
  const { settings, commands } = shared;
  const { session, wasBroken } = loaded;
  const game = new Game(session, save, () => settings.isOn("one-tap"));

  labelBoard(board, { isPlayable: true });
  // The narrator listens first, since it clears away what was said of the position before.
  narrate(game);
  const view = new GameView(game, board);
  const basics = { ...shared, deal, game, view, wasBegun: !session.isUntouched };
  listenForTaps(board.root, {
    onTap: (tap) => view.isLent || game.tap(tap),
    onDrag: () => view.isLent || commands.run("answer-drag"),
    onDoubleTap: () => view.isLent || commands.run("answer-double-tap"),
  });
  listenForKeys(basics);
  wireToolbar(basics);
  wireSwitches(basics, board);
  wireChallenge(basics);
  if (wasBroken) game.emit("unreadable", undefined);
  for (const type of ["storage", "visibilitychange", "pageshow"]) {
    addEventListener(type, () => game.catchUp());
  }
  return basics;
}

/**
 * @param {Basics} basics
 * @param {Store} store
 */
async function loadExtras(basics, store) {
  await new Promise((later) => setTimeout(later, EXTRAS_AFTER_MS));
  const extras = await loadOrTell(import("./board-extras.js"), "extras");
  await extras?.wireExtras(basics, store);
}
