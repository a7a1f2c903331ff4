/** The board's last step: wires all that the first tap does not need. */

/** @import { Store } from "../player/storage.js" */
/** @import { Basics, App } from "../ui/board/context.js" */
import { openPlayer } from "../player/player.js";
import { offerFork } from "../ui/assist/fork.js";
import { wireHints } from "../ui/assist/hints.js";
import { wireShortening } from "../ui/assist/shorten.js";
import { wireDialogs } from "../ui/controls/dialogs.js";
import { wireFeedback } from "../ui/controls/feedback.js";
import { wireShortcuts } from "../ui/controls/shortcuts.js";
import { addResultCommands } from "../ui/result/actions.js";
import { keepStandingFresh } from "../ui/result/fresh-standing.js";
import { wireReview } from "../ui/result/open-review.js";
import { scoreOf } from "../ui/result/sheet-state.js";
import { Sheet } from "../ui/result/sheet.js";
import { connect, offerOwnBrowserInKakao } from "./connect.js";

/**
 * @param {Basics} basics
 * @param {Store} store
 */
export function wireExtras(basics, store) {
  const { page, deal, clock, view, commands, calendar } = basics;
  const player = openPlayer(store, clock);
  const app = { ...basics, player };
  keepPostingInStep(app);
  wireDialogs(commands, clock, deal.day);
  wireShortcuts(app);
  wireHints(app);
  wireFeedback(app);
  wireShortening(app);
  commands.add({ fork: () => offerFork(app) });

  const isOnSheet = (/** @type {string} */ day) => day === deal.day && Boolean(scoreOf(app));
  const { outbox, server, lookForNews } = connect(player, isOnSheet);
  const sheet = new Sheet(app, outbox, server);
  addResultCommands(app, outbox);
  view.on("shown", () => sheet.draw());
  outbox.on("connection", () => sheet.draw());
  player.postings.on("change", () => sheet.draw());
  calendar.follow(() => {
    sheet.draw();
    lookForNews();
  });
  keepStandingFresh(app, outbox);
  wireReview(app, outbox);
  offerOwnBrowserInKakao(player, { day: deal.day });

  // Private windows and plain HTTP have no service workers, and the game does not need one.
  navigator.serviceWorker?.register(page.serviceWorker).catch(() => {});
}

/**
 * Hands the game's wins to the day's posting.
 * @param {App} app
 */
function keepPostingInStep({ page, deal: { day }, game, player: { postings } }) {
  /** @param {readonly string[]} moves */
  function note(moves) {
    // The first is for a win that a full storage could not save.
    postings.noteWin(day, moves);
    postings.noteSavedWins();
    postings.closeDaysUntil(page.servedAt);
  }
  game.on("won", note);
  game.on("change", ({ cause }) => {
    const { isWon, moves } = game.session;
    if (cause === "leave-challenge" && isWon) postings.withdraw(day, moves);
  });
  postings.closeDaysUntil(page.servedAt);
}
