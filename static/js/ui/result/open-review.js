/** @import { Outbox } from "../../api/outbox.js" */
/** @import { App } from "../board/context.js" */
import { loadOrTell, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/**
 * Adds the Review command.
 * @param {App} app
 * @param {Outbox} outbox
 */
export function wireReview(app, outbox) {
  const { day } = app.deal;
  const { results, clock } = app.player;

  async function open() {
    // The win may have been posted from another browser.
    if (!results.best(day)) await outbox.refresh(day);
    const line = results.best(day);
    const { isClosed, known } = results.of(day);
    // Without the par line the review still runs, so a dead connection is not waited for twice.
    if (line && !known && !(isClosed && outbox.isOutOfTouch)) await outbox.confirmClosed(day);
    if (!line || !results.of(day).isClosed) {
      if (outbox.isOutOfTouch && clock.isClosed(day)) {
        return toast(gettext("Connect once to open the review."));
      }
      return toast(
        line
          ? gettext("The review opens once this day’s ranking has closed.")
          : gettext("There is no won challenge of this day to review."),
      );
    }

    const review = await loadOrTell(import("../review/review.js"), "review");
    const { first, isPractice } = results.of(day);
    const hasFirst = first && first.length > line.length && !isPractice;
    review?.openReview(app, { best: line, first: hasFirst ? first : undefined });
  }

  app.commands.add({ review: open });
}
