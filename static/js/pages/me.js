import { offerOwnBrowserInKakao, startConnected } from "../app/connect.js";
import { keepFresh } from "../ui/live/refresh.js";
import { wireDeletingEverything } from "../ui/me/deleting.js";
import { wireDownload } from "../ui/me/download.js";
import { wireLinkPanel } from "../ui/me/link-panel.js";
import { wireResults } from "../ui/me/results.js";

startConnected((connection) => {
  keepFresh(connection.player);
  wireResults(connection);
  wireLinkPanel(connection);
  wireDownload(connection);
  wireDeletingEverything(connection);
  offerOwnBrowserInKakao(connection.player);
});
