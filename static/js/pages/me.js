import { keepFresh } from "../ui/live/refresh.js";
import { wireDeletingEverything } from "../ui/me/deleting.js";
import { wireDownload } from "../ui/me/download.js";
import { wireLinkPanel } from "../ui/me/link-panel.js";
import { wireResults } from "../ui/me/results.js";
import { controls, offerOwnBrowserInKakao, ready } from "./personal.js";
import { isLeaving, player } from "./reading.js";

if (!isLeaving) {
  keepFresh(player, ready);
  wireResults(controls);
  wireLinkPanel(controls, player);
  wireDownload(controls);
  wireDeletingEverything(controls, player);
  offerOwnBrowserInKakao();
}
