import { wireDeletingEverything } from "../ui/me/deleting.js";
import { controls, ready } from "./personal.js";
import { isLeaving, player } from "./reading.js";

if (!isLeaving) {
  wireDeletingEverything(controls, player);
  if (player.identity.key) ready();
}
