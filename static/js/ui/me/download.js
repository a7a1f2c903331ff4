/** @import { Connection } from "../shared/requests.js" */
import { fetchEverything } from "../../api/everything.js";
import { onClick } from "../live/controls.js";
import { element } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { tellFailure } from "../shared/requests.js";
import { copyText } from "../shared/share.js";
import { gettext } from "../shared/text.js";

/** @param {Connection} connection */
export function wireDownload({ server }) {
  onClick('[data-action="download"]', () => fetchEverything(server).then(save, tellFailure));
}

/** @param {{ tag: string }} everything */
function save(everything) {
  const text = JSON.stringify(everything, null, 2);
  const file = new Blob([text], { type: "application/json" });
  const download = `haru-solitaire-${everything.tag}.json`;
  Object.assign(element("a", ""), { href: URL.createObjectURL(file), download }).click();
  // A messenger's web view may save nothing, and a page cannot tell.
  notify(gettext("If no file was saved, copy your data as text instead."), [
    { label: gettext("Copy as text"), run: () => copyText(text) },
  ]);
}
