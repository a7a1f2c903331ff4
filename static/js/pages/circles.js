import { offerOwnBrowserInKakao, startConnected } from "../app/connect.js";
import { wireCircle } from "../ui/circles/circle.js";
import { wireStarting } from "../ui/circles/entering.js";
import { wirePasting } from "../ui/live/paste.js";
import { keepFresh } from "../ui/live/refresh.js";

startConnected((connection) => {
  keepFresh(connection);
  wirePasting();
  wireCircle(connection);
  wireStarting(connection);
  offerOwnBrowserInKakao(connection);
});
