import { wireCircle } from "../ui/circles/circle.js";
import { wireStarting } from "../ui/circles/entering.js";
import { keepFresh } from "../ui/live/refresh.js";
import { controls, offerOwnBrowserInKakao, ready } from "./personal.js";
import { isLeaving, player } from "./reading.js";

if (!isLeaving) {
  keepFresh(player, ready);
  wireCircle(controls);
  wireStarting(controls, player);
  offerOwnBrowserInKakao();
}
