import { tellIfMember, wireJoining } from "../ui/circles/entering.js";
import { controls, offerOwnBrowserInKakao, ready } from "./personal.js";
import { isLeaving, player } from "./reading.js";

if (!isLeaving) {
  wireJoining(controls, player);
  offerOwnBrowserInKakao();
  if (player.identity.key) ready().then(({ server }) => tellIfMember(server));
  else ready();
}
