/** @import { Player } from "../../player/player.js" */
/** @import { Connection } from "../shared/requests.js" */
import { deleteEverything } from "../../api/account.js";
import { onClick } from "../live/controls.js";
import { refresh } from "../live/refresh.js";
import { describeUnsure } from "../result/sheet-state.js";
import { find } from "../shared/dom.js";
import { confirm, toast } from "../shared/notices.js";
import { tellFailure } from "../shared/requests.js";
import { gettext } from "../shared/text.js";

/**
 * The server holds nothing of a browser that has no key, so that one is offered nothing.
 * @param {Player} player
 */
export function showWhatNeedsKey({ identity }) {
  find("[data-needs-key]").hidden = !identity.key;
}

/** @param {Connection} connection */
export function wireDeletingEverything(connection) {
  const { player } = connection;
  showWhatNeedsKey(player);
  player.results.on("change", () => showWhatNeedsKey(player));

  onClick('[data-delete="everything"]', () => {
    const question = gettext(
      "Delete all your results and names from the server, and leave all your circles? This cannot be undone.",
    );
    confirm(question, gettext("Delete"), () =>
      deleteEverything(connection).then((isGone) => {
        if (isGone) toast(gettext("Your results and names have been deleted from the server."));
        else if (isGone === undefined) toast(describeUnsure());
        else toast(gettext("Nothing was deleted. Please try again."));
        refresh();
      }, tellFailure),
    );
  });
}
