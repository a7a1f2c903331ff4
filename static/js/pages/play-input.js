/** Wires the cards that `play.js` has laid out to the player's hands. */

/** @import { Clock } from "../player/clock.js" */
/** @import { Player } from "../player/player.js" */
/** @import { Settings } from "../player/settings.js" */
/** @import { Store } from "../player/storage.js" */
/** @import { LaidOut, PageData, VerifiedDeal } from "./play.js" */
import { Game } from "../play/game.js";
import { GameView } from "../ui/board/game-view.js";
import { labelBoard } from "../ui/board/labels.js";
import { Calendar, showDate } from "../ui/chrome/calendar.js";
import { wireChallenge } from "../ui/chrome/challenge.js";
import { narrate } from "../ui/chrome/narrator.js";
import { notifyNotLoaded, toast } from "../ui/chrome/notices.js";
import { wireToolbar } from "../ui/chrome/toolbar.js";
import { find, loadPart } from "../ui/dom.js";
import { Commands } from "../ui/input/commands.js";
import { listenForKeys } from "../ui/input/keyboard.js";
import { listenForTaps } from "../ui/input/taps.js";
import { gettext } from "../ui/text.js";

/**
 * What the parts of the board's page share from the first tap on.
 * @typedef {object} Basics
 * @property {PageData} page
 * @property {VerifiedDeal & { day: string }} deal
 * @property {Clock} clock
 * @property {Settings} settings
 * @property {Game} game
 * @property {GameView} view
 * @property {Commands} commands
 * @property {Calendar} calendar
 */

/**
 * What they share once the extras have opened the player's records.
 * @typedef {Basics & { player: Player }} App
 */

/** The extras are fetched this much later, so that they do not hold up the first paint. */
const EXTRAS_AFTER_MS = 20;

/**
 * @param {{ page: PageData, store: Store, clock: Clock, settings: Settings, day?: string }} visit
 * @param {LaidOut | undefined} laidOut Nothing, where there is no deal to play.
 */
export async function startApp({ page, store, clock, settings, day }, laidOut) {
  const shownDay = day ?? clock.today;
  const isDated = location.pathname !== "/";
  const calendar = new Calendar(clock, shownDay, isDated ? clock.today : shownDay);
  const commands = new Commands();
  commands.listenForClicks();
  showDate(shownDay);

  if (laidOut) {
    const basics = startGame({ page, clock, settings, commands, calendar }, laidOut);
    const extras = loadExtras(basics, store);
    commands.expect(extras);
    // A move in a game that is being shortened needs them.
    if (basics.game.session.shortening) await extras;
  } else {
    await loadPart("result");
    const { explainNoDeal } = await import("../ui/chrome/no-deal.js");
    explainNoDeal({ page, clock, settings, commands }, day);
  }
  find(".table").classList.remove("loading");
  Object.assign(find("#board").dataset, { board: "", day: shownDay });
}

/**
 * @param {Omit<Basics, "deal" | "game" | "view">} shared
 * @param {LaidOut} laidOut
 * @returns {Basics}
 */
function startGame(shared, { board, save, loaded, deal }) {
  const { settings, clock } = shared;
  const { session, isNew, wasBroken } = loaded;
  if (isNew && settings.startsAsChallenge && !clock.isClosed(deal.day)) session.restart(true);
  const game = new Game(session, save, () => settings.isOn("one-tap"));

  labelBoard(board, { isPlayable: true });
  // The narrator listens first, since it clears away what was said of the position before.
  narrate(game);
  const view = new GameView(game, board);
  const basics = { ...shared, deal, game, view };
  const tip = gettext("No need to drag: tap a card, then tap where it goes.");
  listenForTaps(board.root, {
    onTap: (tap) => view.isLent || game.tap(tap),
    onDrag: () => view.isLent || toast(tip),
  });
  listenForKeys(basics);
  wireToolbar(basics);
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
  const loading = Promise.all([import("./play-extras.js"), loadPart("result")]);
  const [extras] = await loading.catch(() => []);
  if (extras) extras.wireExtras(basics, store);
  else notifyNotLoaded();
}
