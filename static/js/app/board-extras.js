/** The board's last step: wires all that the first tap does not need. */

/** @import { Store } from "../player/storage.js" */
/** @import { Basics, App } from "../ui/board/context.js" */
import { giveHint } from "../play/assist.js";
import { openPlayer } from "../player/player.js";
import { wireHints } from "../ui/assist/hints.js";
import { wireShortening } from "../ui/assist/shorten.js";
import { wireFeedback } from "../ui/controls/feedback.js";
import { wireShortcuts } from "../ui/controls/shortcuts.js";
import { wireMenu } from "../ui/controls/toolbar.js";
import { addResultCommands } from "../ui/result/actions.js";
import { keepStandingFresh } from "../ui/result/fresh-standing.js";
import { wireReview } from "../ui/result/open-review.js";
import { scoreOf } from "../ui/result/sheet-state.js";
import { Sheet } from "../ui/result/sheet.js";
import { prefersReducedMotion } from "../ui/shared/dom.js";
import { loadOrTell } from "../ui/shared/notices.js";
import { connect, offerOwnBrowserInKakao } from "./connect.js";

/**
 * @param {Basics} basics
 * @param {Store} store
 */
export async function wireExtras(basics, store) {
  const { page, deal, clock, view, dayWatch } = basics;
  const player = openPlayer(store, clock);
  const app = { ...basics, player };
  keepResultsInStep(app);
  wireMenu(app);
  wireShortcuts(app);
  wireHints(app);
  wireFeedback(app);
  const shortening = wireShortening(app);
  wireFork(app);

  const isOnSheet = (day = deal.day) => day === deal.day && Boolean(scoreOf(app));
  const connection = connect(player, isOnSheet);
  const { outbox, server, lookForNews } = connection;
  const sheet = new Sheet(app, outbox, server);
  addResultCommands(app, outbox);
  view.on("shown", () => sheet.draw());
  celebrateWins(app);
  outbox.on("connection", () => sheet.draw());
  player.results.on("change", () => sheet.draw());
  dayWatch.follow(() => {
    sheet.draw();
    lookForNews();
  });
  keepStandingFresh(app, outbox);
  wireReview(app, outbox);
  atFirstPause(app, () => offerOwnBrowserInKakao(connection, { day: deal.day }));
  addEventListener("popstate", () => followAddress(app));
  followAddress(app);

  // Private windows and plain HTTP have no service workers, and the game does not need one.
  navigator.serviceWorker?.register(page.serviceWorker).catch(() => {});
  await shortening;
}

/**
 * The fork loads on demand. Once it has taken a game back, it gives the hints that could lose it.
 * @param {App} app
 */
function wireFork(app) {
  const load = () => loadOrTell(import("../ui/fork/fork.js"), "fork");
  app.commands.add({
    fork: async () => (await load())?.offerFork(app),
    async hint() {
      const { isRewound, canFinish } = app.game.session;
      if (isRewound && !canFinish) (await load())?.giveCheckedHint(app);
      else giveHint(app.game);
    },
  });
}

/**
 * Runs a function when it interrupts nothing: on coming back to a game, or else after the win and
 * its post.
 * @param {App} app
 * @param {() => void} run
 */
function atFirstPause(app, run) {
  const { view, player } = app;
  if (app.wasBegun) return run();
  const stops = [view.on("shown", look), player.results.on("change", look)];
  function look() {
    if (!view.showsWin || scoreOf(app)?.toPost) return;
    for (const stop of stops) stop();
    run();
  }
}

/**
 * An address that ends in `#review` or `#shorten` opens that. So does a reload while it is open.
 * @param {App} app
 */
function followAddress({ commands }) {
  const name = location.hash.slice(1);
  if (name !== "review" && name !== "shorten") return;
  // Back is to close it, so a link leaves the board's own address beneath it.
  if (!history.state?.viewer) history.replaceState(null, "", location.pathname);
  commands.run(name);
}

/**
 * The win's moment is fetched as the game nears its end. The sheet never waits for it: a win that
 * comes sooner, or with no connection, goes without.
 * @param {App} app
 */
function celebrateWins({ game, view }) {
  /** @type {typeof import("../ui/result/sunrise.js") | undefined} */
  let sunrise;
  let end = () => {};
  function fetchIfNear() {
    const { position, shortening } = game.session;
    const isNear = shortening || position.columns.every(({ down }) => !down.length);
    if (sunrise || !isNear || view.showsWin || prefersReducedMotion()) return;
    import("../ui/result/sunrise.js").then(
      (module) => (sunrise = module),
      () => {},
    );
  }
  view.on("shown", (change) => {
    end();
    fetchIfNear();
    const isJustWon = view.showsWin && ["move", "finish", "redo-all"].includes(change?.cause ?? "");
    if (sunrise && isJustWon && !prefersReducedMotion()) end = sunrise.playSunrise(view.board);
  });
  fetchIfNear();
}

/**
 * The save has noted a win already, so this only lets the page know.
 * @param {App} app
 */
function keepResultsInStep({ page, deal: { day }, game, player: { results } }) {
  game.on("won", () => {
    results.closeDaysUntil(page.servedAt);
    results.emit("change", undefined);
  });
  game.on("change", ({ cause }) => {
    const { isWon, moves } = game.session;
    const hasEnded = cause === "leave-challenge" && isWon;
    if (hasEnded && !results.of(day).isClosed) results.withdraw(day, moves);
  });
  results.closeDaysUntil(page.servedAt);
}
