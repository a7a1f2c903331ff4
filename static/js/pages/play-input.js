/** Wires the cards that `play.js` has laid out to the player's hands. */

/** @import { Clock } from "../player/clock.js" */
/** @import { Player } from "../player/player.js" */
/** @import { Store } from "../player/storage.js" */
/** @import { LaidOut, PageData, VerifiedDeal } from "./play.js" */
import { Game } from "../play/game.js";
import { openPlayer } from "../player/player.js";
import { GameView } from "../ui/board/game-view.js";
import { labelBoard } from "../ui/board/labels.js";
import { Calendar, showDate, wireDayPicker } from "../ui/chrome/calendar.js";
import { wireChallenge } from "../ui/chrome/challenge.js";
import { narrate } from "../ui/chrome/narrator.js";
import { notifyNotLoaded, toast } from "../ui/chrome/notices.js";
import { wireShortcuts } from "../ui/chrome/shortcuts.js";
import { wireSwitches } from "../ui/chrome/switches.js";
import { wireToolbar } from "../ui/chrome/toolbar.js";
import { find, loadPart } from "../ui/dom.js";
import { Commands } from "../ui/input/commands.js";
import { listenForKeys } from "../ui/input/keyboard.js";
import { listenForTaps } from "../ui/input/taps.js";
import { gettext } from "../ui/text.js";

/**
 * All that the parts of the board's page share.
 * @typedef {object} Table
 * @property {PageData} page
 * @property {VerifiedDeal & { day: string }} deal
 * @property {Player} player
 * @property {Game} game
 * @property {GameView} view
 * @property {Commands} commands
 * @property {Calendar} calendar
 */

/** The extras are fetched this much later, so that they do not hold up the first paint. */
const EXTRAS_AFTER_MS = 20;

/**
 * @param {{ page: PageData, store: Store, clock: Clock, day: string | undefined }} visit
 * @param {LaidOut | undefined} laidOut Nothing, where there is no deal to play.
 */
export async function openTable({ page, store, clock, day }, laidOut) {
  const player = openPlayer(store, clock);
  const commands = new Commands();
  const shownDay = day ?? clock.today;
  const calendar = new Calendar(
    clock,
    shownDay,
    location.pathname === "/" ? shownDay : clock.today,
  );
  commands.listenForClicks();
  showDate(shownDay);
  wireDayPicker(commands, clock, shownDay);
  wireSwitches(commands, player.settings, laidOut?.board);

  if (laidOut) startGame({ page, player, commands, calendar }, laidOut);
  else (await import("../ui/chrome/no-deal.js")).explainNoDeal(page, day, clock.today);
  find(".table").classList.remove("loading");
  Object.assign(find("#board").dataset, { board: "", day: shownDay });
}

/**
 * @param {Pick<Table, "page" | "player" | "commands" | "calendar">} shared
 * @param {LaidOut} laidOut
 */
function startGame(shared, { board, save, loaded, deal }) {
  const { page, player, commands } = shared;
  const { settings, postings, clock } = player;
  const { session, isNew, wasBroken } = loaded;
  if (isNew && settings.isOn("challenge") && !clock.isClosed(deal.day)) session.restart(true);

  const game = new Game(session, save, () => settings.isOn("one-tap"));
  game.on("won", (moves) => {
    postings.noteWin(deal.day, moves);
    postings.closeDaysUntil(page.servedAt);
  });
  postings.closeDaysUntil(page.servedAt);

  labelBoard(board, { isPlayable: true });
  // The narrator listens first, since it clears away what was said of the position before.
  narrate(game);
  const view = new GameView(game, board);
  const table = { ...shared, deal, game, view };
  listenForTaps(board.root, {
    onTap: (tap) => view.isLent || game.tap(tap),
    onDrag: () =>
      view.isLent || toast(gettext("No need to drag: tap a card, then tap where it goes.")),
  });
  listenForKeys(table);
  wireToolbar(table);
  wireChallenge(table);
  wireShortcuts(table);
  if (wasBroken) game.emit("unreadable", undefined);
  for (const type of ["storage", "visibilitychange", "pageshow"]) {
    addEventListener(type, () => {
      game.catchUp();
      postings.emit("change", undefined);
    });
  }
  commands.expect(loadExtras(table));
}

/** @param {Table} table */
async function loadExtras(table) {
  await new Promise((later) => setTimeout(later, EXTRAS_AFTER_MS));
  const loading = Promise.all([import("./play-extras.js"), loadPart("result")]);
  const [extras] = await loading.catch(() => []);
  if (extras) extras.wireExtras(table);
  else notifyNotLoaded();
}
