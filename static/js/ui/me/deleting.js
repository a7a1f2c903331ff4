/** @import { Player } from "../../player/player.js" */
/** @import { Controls } from "../live/controls.js" */
import { confirm, toast } from "../chrome/notices.js";
import { find } from "../dom.js";
import { tellFailure } from "../live/controls.js";
import { refresh } from "../live/refresh.js";
import { gettext } from "../text.js";

/**
 * The server holds nothing of a browser that has no key, so that one is offered nothing.
 * @param {Player} player
 */
export function showWhatNeedsKey({ identity }) {
  find("[data-needs-key]").hidden = !identity.key;
}

/**
 * @param {Controls} controls
 * @param {Player} player
 */
export function wireDeletingEverything(controls, player) {
  showWhatNeedsKey(player);
  player.postings.on("change", () => showWhatNeedsKey(player));

  controls.onClick('[data-delete="everything"]', ({ outbox }) => {
    const question = gettext(
      "Delete all your results and names from the server, and leave all your circles? This cannot be undone.",
    );
    confirm(question, gettext("Delete"), () =>
      outbox.deleteEverything().then(() => {
        toast(gettext("Your results and names have been deleted from the server."));
        refresh();
      }, tellFailure),
    );
  });
}
