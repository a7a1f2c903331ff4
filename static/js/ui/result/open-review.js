/** @import { Outbox } from "../../api/outbox.js" */
/** @import { App } from "../board/context.js" */
import { bestLine } from "../assist/shorten.js";
import { loadOrTell, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/**
 * The ways into the review: its buttons, and an address that ends in `#review`.
 * @param {App} app
 * @param {Outbox} outbox
 */
export function wireReview(app, outbox) {
  const { day } = app.deal;
  const isClosed = () => app.player.postings.isClosed(day);

  async function open() {
    // The win may have been posted from another browser.
    if (!bestLine(app) || !isClosed()) await outbox.refresh(day);
    const line = bestLine(app);
    if (!line) return toast(gettext("There is no won challenge of this day to review."));
    if (!isClosed()) return toast(gettext("The review opens once this day’s ranking has closed."));

    const review = await loadOrTell(import("../review/review.js"), "review");
    review?.openReview(app, line);
  }

  function followAddress() {
    if (location.hash !== "#review") return;
    history.replaceState(history.state, "", location.pathname);
    open();
  }

  app.commands.add({ review: open });
  addEventListener("hashchange", followAddress);
  followAddress();
}
