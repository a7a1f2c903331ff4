/** Wires all that the first tap does not need. */

/** @import { Outbox } from "../api/outbox.js" */
/** @import { Table } from "./play-input.js" */
import { wireFeedback } from "../ui/chrome/feedback.js";
import { offerFork } from "../ui/chrome/fork.js";
import { wireHints } from "../ui/chrome/hints.js";
import { notifyNotLoaded, toast } from "../ui/chrome/notices.js";
import { loadPart } from "../ui/dom.js";
import { addResultCommands } from "../ui/result/actions.js";
import { scoreOf } from "../ui/result/sheet-state.js";
import { Sheet } from "../ui/result/sheet.js";
import { bestLine, explainBlocks } from "../ui/result/shorten.js";
import { gettext } from "../ui/text.js";
import { connect } from "./connect.js";

/** @param {Table} table */
export function wireExtras(table) {
  const { page, deal, view, commands, calendar, player } = table;
  wireHints(table);
  wireFeedback(table);
  explainBlocks(table);
  commands.add({ fork: () => offerFork(table), review: () => review(table) });

  const isOnSheet = (/** @type {string} */ day) => day === deal.day && Boolean(scoreOf(table));
  const { outbox, server, lookForNews } = connect(player, isOnSheet);
  const sheet = new Sheet(table, outbox, server);
  addResultCommands(table, outbox);
  view.on("shown", () => sheet.draw());
  outbox.on("stalled", () => sheet.draw());
  player.postings.on("change", () => sheet.draw());
  calendar.on("tick", () => {
    sheet.draw();
    lookForNews();
  });
  sheet.draw();
  keepStandingFresh(table, outbox);

  // Private windows and plain HTTP have no service workers, and the game does not need one.
  navigator.serviceWorker?.register(page.serviceWorker).catch(() => {});
}

/**
 * Asks the server about this day on arriving, after a post, and on coming back to the sheet. An
 * ordinary game asks nothing.
 * @param {Table} table
 * @param {Outbox} outbox
 */
async function keepStandingFresh(table, outbox) {
  const { game, view, deal, calendar, player } = table;
  const { postings, clock } = player;
  const { day } = deal;
  const mayHaveClosed = () => postings.best(day) && clock.isClosed(day) && !postings.isClosed(day);

  let state = postings.of(day).state;
  postings.on("change", () => {
    const was = state;
    state = postings.of(day).state;
    if (was === "waiting" && state === "ranked") outbox.refresh(day);
  });
  for (const type of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(type, () => {
      if (!document.hidden && view.showsWin && scoreOf(table)?.standing) outbox.refresh(day);
    });
  }
  view.on("shown", () => view.showsWin && scoreOf(table)?.standing && outbox.refresh(day));
  calendar.on("tick", () => game.session.challenge && mayHaveClosed() && outbox.confirmClosed(day));

  const wantsReview = location.hash === "#review";
  if (wantsReview) history.replaceState(history.state, "", location.pathname);
  const isKnown = Boolean(bestLine(table)) && postings.isClosed(day);
  const asking =
    (game.session.challenge || wantsReview) && outbox.flush().then(() => outbox.refresh(day));
  if (!wantsReview) return;
  if (!isKnown) await asking;
  review(table);
}

/** @param {Table} table */
async function review(table) {
  const line = bestLine(table);
  if (!line) return toast(gettext("There is no won challenge of this day to review."));
  if (!table.player.postings.isClosed(table.deal.day)) {
    return toast(gettext("The review opens once this day’s ranking has closed."));
  }
  const loading = Promise.all([import("../ui/review/review.js"), loadPart("review")]);
  const [panel] = await loading.catch(() => []);
  if (panel) panel.openReview(table, line);
  else notifyNotLoaded();
}
