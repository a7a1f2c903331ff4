/** Wires all that the first tap does not need. */

/** @import { Table } from "./play-input.js" */
import { wireFeedback } from "../ui/chrome/feedback.js";
import { offerFork } from "../ui/chrome/fork.js";
import { wireHints } from "../ui/chrome/hints.js";
import { notifyNotLoaded } from "../ui/chrome/notices.js";
import { loadPart } from "../ui/dom.js";
import { addResultCommands } from "../ui/result/actions.js";
import { keepStandingFresh } from "../ui/result/fresh-standing.js";
import { wireReview } from "../ui/result/open-review.js";
import { scoreOf } from "../ui/result/sheet-state.js";
import { Sheet } from "../ui/result/sheet.js";
import { explainBlocks } from "../ui/result/shorten.js";
import { connect } from "./connect.js";

/** @param {Table} table */
export function wireExtras(table) {
  const { page, deal, view, commands, calendar, player } = table;
  wireHints(table);
  wireFeedback(table);
  explainBlocks(table);
  commands.add({ fork: () => offerFork(table) });

  const isOnSheet = (/** @type {string} */ day) => day === deal.day && Boolean(scoreOf(table));
  const { outbox, server, lookForNews } = connect(player, isOnSheet);
  const sheet = new Sheet(table, outbox, server);
  addResultCommands(table, outbox);
  view.on("shown", () => sheet.draw());
  outbox.on("connection", () => sheet.draw());
  player.postings.on("change", () => sheet.draw());
  calendar.on("tick", () => {
    sheet.draw();
    lookForNews();
  });
  sheet.draw();
  keepStandingFresh(table, outbox);
  wireReview(table, outbox);

  if (/KAKAOTALK/i.test(navigator.userAgent)) {
    Promise.all([import("../ui/me/kakao.js"), loadPart("pages")]).then(
      ([kakao]) => kakao.offerOwnBrowser(player, deal.day),
      notifyNotLoaded,
    );
  }

  // Private windows and plain HTTP have no service workers, and the game does not need one.
  navigator.serviceWorker?.register(page.serviceWorker).catch(() => {});
}
