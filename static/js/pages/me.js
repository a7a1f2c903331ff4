import { offerOwnBrowserInKakao, startConnected } from "../app/connect.js";
import { wirePasting } from "../ui/live/paste.js";
import { keepFresh } from "../ui/live/refresh.js";
import { wireDeletingEverything } from "../ui/me/deleting.js";
import { wireDownload } from "../ui/me/download.js";
import { welcomeBack, wireLinkPanel } from "../ui/me/link-panel.js";
import { wireResults } from "../ui/me/results.js";

startConnected((connection) => {
  keepFresh(connection);
  wirePasting();
  wireResults(connection);
  wireLinkPanel(connection);
  welcomeBack();
  wireDownload(connection);
  wireDeletingEverything(connection);
  offerOwnBrowserInKakao(connection);
});
