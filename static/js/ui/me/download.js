/** @import { Controls } from "../live/controls.js" */
import { fetchEverything } from "../../api/everything.js";
import { element } from "../dom.js";
import { tellFailure } from "../live/controls.js";

/** @param {Controls} controls */
export function wireDownload(controls) {
  controls.onClick('[data-action="download"]', ({ server }) =>
    fetchEverything(server).then(save, tellFailure),
  );
}

/** @param {{ tag: string }} everything */
function save(everything) {
  const file = new Blob([JSON.stringify(everything, null, 2)], { type: "application/json" });
  const download = `haru-solitaire-${everything.tag}.json`;
  Object.assign(element("a", ""), { href: URL.createObjectURL(file), download }).click();
}
