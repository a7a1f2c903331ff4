/** What a player can do with each of their results. */

/** @import { Connection } from "../shared/requests.js" */
import { onClick } from "../live/controls.js";
import { afterDrawing, refresh } from "../live/refresh.js";
import { describeUnsure } from "../result/sheet-state.js";
import { find } from "../shared/dom.js";
import { confirm, toast } from "../shared/notices.js";
import { askToRename } from "../shared/requests.js";
import { formatDay, gettext } from "../shared/text.js";

/** @param {HTMLElement} control */
function resultOf(control) {
  const { day = "", name = "" } = control.closest("li")?.dataset ?? {};
  return { day, name };
}

/** One switch shows every result's Rename and Delete. The ranking links to `#edit` for it. */
function wireEditing() {
  let isEditing = location.hash === "#edit";
  function draw() {
    find("#own-results").classList.toggle("editing", isEditing);
    document.querySelector("#edit")?.setAttribute("aria-pressed", String(isEditing));
  }
  afterDrawing(draw);
  onClick("#edit", () => {
    isEditing = !isEditing;
    draw();
  });
}

/** @param {Connection} connection */
export function wireResults({ outbox }) {
  wireEditing();
  onClick("[data-rename]", (button) => {
    const { day, name } = resultOf(button);
    askToRename(gettext("A name for the ranking, if you like"), name, (chosen) =>
      outbox.rename(day, chosen).finally(refresh),
    );
  });

  onClick('[data-delete="result"]', (button) => {
    const { day } = resultOf(button);
    const question = gettext("Delete your result of %(day)s? This cannot be undone.", {
      day: formatDay(day),
    });
    confirm(question, gettext("Delete"), () =>
      outbox.deleteResult(day).then((isGone) => {
        if (isGone) toast(gettext("Your result has been deleted."));
        else if (isGone === undefined && !outbox.needsLink) toast(describeUnsure());
        refresh();
      }),
    );
  });
}
