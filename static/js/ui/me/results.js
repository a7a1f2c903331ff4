/** What a player can do with each of their results. */

/** @import { Controls } from "../live/controls.js" */
import { confirm, toast } from "../chrome/notices.js";
import { askToRename, tellFailure } from "../live/controls.js";
import { refresh } from "../live/refresh.js";
import { formatDay, gettext } from "../text.js";

/** @param {HTMLElement} control */
function resultOf(control) {
  const { day = "", name = "" } = control.closest("li")?.dataset ?? {};
  return { day, name };
}

/** @param {Controls} controls */
export function wireResults(controls) {
  controls.onClick("[data-rename]", ({ outbox }, button) => {
    const { day, name } = resultOf(button);
    askToRename(gettext("A name for the ranking, if you like"), name, (chosen) =>
      outbox.rename(day, chosen).finally(refresh),
    );
  });

  controls.onClick('[data-delete="result"]', ({ outbox }, button) => {
    const { day } = resultOf(button);
    const question = gettext("Delete your result of %(day)s? This cannot be undone.", {
      day: formatDay(day),
    });
    confirm(question, gettext("Delete"), () =>
      outbox.deleteResult(day).then(() => {
        toast(gettext("Your result has been deleted."));
        refresh();
      }, tellFailure),
    );
  });
}
