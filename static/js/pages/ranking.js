/** The ranking is the same page for everyone, until this asks for it again with the player's key. */

import { keepFresh } from "../ui/live/refresh.js";
import { offerOwnBrowserInKakao, ready } from "./personal.js";
import { isLeaving, player } from "./reading.js";

if (!isLeaving) keepFresh(player, ready, { isDrawn: true });
offerOwnBrowserInKakao();
