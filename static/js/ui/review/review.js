/** @import { Move } from "../../klondike/notation.js" */
/** @import { Table } from "../../pages/play-input.js" */
import { Viewer } from "../result/viewer.js";
import { gettext } from "../text.js";

/**
 * @param {Table} table
 * @param {readonly Move[]} line A won challenge of a closed day.
 */
export function openReview(table, line) {
  new Viewer(table, gettext("Review")).timeline.show(line, 0);
}
