/** @import { Board } from "../board/board.js" */
/** @import { Commands } from "../input/commands.js" */
/** @import { Settings, Switch } from "../../player/settings.js" */
import { action, find } from "../dom.js";
import { gettext } from "../text.js";
import { toast } from "./notices.js";
import { SWITCHES, flipSwitch, isAvailable, showSwitches } from "./toolbar.js";

/**
 * The switches under the board, and the menu that holds the rarer ones.
 * @param {Commands} commands
 * @param {Settings} settings
 * @param {Board} [board]
 */
export function wireSwitches(commands, settings, board) {
  function draw() {
    showSwitches(settings);
    board?.setLeftHanded(settings.isOn("left-hand"));
  }

  /** @param {Switch} name */
  function flip(name) {
    if (!isAvailable(name)) return toast(gettext("This device cannot vibrate."));
    flipSwitch(settings, name);
    if (name === "one-tap") settings.set("knows-one-tap", true);
    toast(describe(name, settings.isOn(name)));
    draw();
  }

  commands.add(Object.fromEntries(SWITCHES.map((name) => [name, () => flip(name)])));
  commands.add({ menu: () => /** @type {HTMLDialogElement} */ (find("#menu")).showModal() });
  if (!isAvailable("vibration"))
    find("span", action("vibration")).textContent = gettext("No vibration");
  addEventListener("storage", draw);
  draw();
}

/**
 * Sound and vibration are shown by an icon alone, so a word confirms them.
 * @param {Switch} name
 * @param {boolean} isOn
 */
function describe(name, isOn) {
  if (name === "sound") return isOn ? gettext("Sound on") : gettext("Sound off");
  if (name === "vibration") return isOn ? gettext("Vibration on") : gettext("Vibration off");
  const isOneTap = name === "one-tap" && isOn;
  return isOneTap ? gettext("A card with just one useful place now goes there at once.") : "";
}
