/** The ranking is the same page for everyone, until this asks for it again with the player's key. */

import { offerOwnBrowserInKakao, startConnected } from "../app/connect.js";
import { keepFresh } from "../ui/live/refresh.js";

startConnected((connection) => {
  keepFresh(connection, { isDrawn: true });
  offerOwnBrowserInKakao(connection);
});
