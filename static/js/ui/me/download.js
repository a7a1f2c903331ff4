/** @import { Connection } from "../shared/requests.js" */
import { fetchEverything } from "../../api/everything.js";
import { onClick } from "../live/controls.js";
import { element } from "../shared/dom.js";
import { tellFailure } from "../shared/requests.js";

/** @param {Connection} connection */
export function wireDownload({ server }) {
  onClick('[data-action="download"]', () => fetchEverything(server).then(save, tellFailure));
}

/** @param {{ tag: string }} everything */
function save(everything) {
  const file = new Blob([JSON.stringify(everything, null, 2)], { type: "application/json" });
  const download = `haru-solitaire-${everything.tag}.json`;
  Object.assign(element("a", ""), { href: URL.createObjectURL(file), download }).click();
}
