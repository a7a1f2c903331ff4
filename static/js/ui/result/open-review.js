/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Table } from "../../pages/play-input.js" */
import { notifyNotLoaded, toast } from "../chrome/notices.js";
import { loadPart } from "../dom.js";
import { gettext } from "../text.js";
import { bestLine } from "./shorten.js";

/**
 * The ways into the review: its buttons, and an address that ends in `#review`.
 * @param {Table} table
 * @param {Outbox} outbox
 */
export function wireReview(table, outbox) {
  const { day } = table.deal;
  const isClosed = () => table.player.postings.isClosed(day);

  async function open() {
    // The win may have been posted from another browser.
    if (!bestLine(table) || !isClosed()) await outbox.refresh(day);
    const line = bestLine(table);
    if (!line) return toast(gettext("There is no won challenge of this day to review."));
    if (!isClosed()) return toast(gettext("The review opens once this day’s ranking has closed."));

    const loading = Promise.all([import("../review/review.js"), loadPart("review")]);
    const [panel] = await loading.catch(() => []);
    if (panel) panel.openReview(table, line);
    else notifyNotLoaded();
  }

  function followAddress() {
    if (location.hash !== "#review") return;
    history.replaceState(history.state, "", location.pathname);
    open();
  }

  table.commands.add({ review: open });
  addEventListener("hashchange", followAddress);
  followAddress();
}
