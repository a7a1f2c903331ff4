/** @import { Basics } from "../../pages/play-input.js" */
/** @import { Settings, Switch } from "../../player/settings.js" */
import { describeBoard } from "../board/describe.js";
import { action, setAttribute, setText } from "../dom.js";
import { repeatWhileHeld } from "../input/commands.js";
import { gettext, pgettext } from "../text.js";
import { announce, confirm } from "./notices.js";

/** @type {Switch[]} */
export const SWITCHES = ["sound", "vibration", "one-tap", "left-hand"];

/** @param {Switch} name */
export const isAvailable = (name) => name !== "vibration" || "vibrate" in navigator;

/** @param {Settings} settings */
export function showSwitches(settings) {
  for (const name of SWITCHES) {
    action(name).setAttribute("aria-pressed", String(isAvailable(name) && settings.isOn(name)));
  }
}

/**
 * @param {Settings} settings
 * @param {Switch} name
 */
export function flipSwitch(settings, name) {
  if (isAvailable(name)) settings.set(name, !settings.isOn(name));
  showSwitches(settings);
}

/**
 * The buttons that play, kept in step with the game.
 * @param {Basics} basics
 */
export function wireToolbar(basics) {
  const { game, view, commands, settings } = basics;
  commands.add({
    draw: () => game.draw(),
    undo: () => game.undo(),
    redo: () => game.redo(),
    "redo-all": () => game.redoAll(),
    // These work from the first tap on. `switches.js` later adds the words that confirm them.
    sound: () => flipSwitch(settings, "sound"),
    vibration: () => flipSwitch(settings, "vibration"),
    survey: () => announce(describeBoard(view.board.scene.position)),
    restart() {
      if (game.session.isUntouched) return game.restart();
      const question = gettext("Restart this deal? Your moves so far will be lost.");
      confirm(question, gettext("Restart"), () => game.restart());
    },
  });
  for (const name of ["undo", "redo"]) repeatWhileHeld(action(name), () => commands.run(name));
  view.on("shown", () => draw(basics));
  draw(basics);
  showSwitches(settings);
}

/** @param {Basics} basics */
function draw({ game }) {
  const { count, canRedo, isWon, position } = game.session;
  // These are not `disabled`, which would throw the keyboard's focus off the button.
  const idle = {
    undo: !count,
    redo: !canRedo,
    hint: isWon,
    fork: isWon,
    draw: !position.stock.length && !position.waste.length,
  };
  for (const [name, isIdle] of Object.entries(idle)) {
    setAttribute(action(name), "aria-disabled", isIdle && "true");
  }

  const isTurn = !position.stock.length && !idle.draw;
  setText(action("draw"), isTurn ? pgettext("button", "Turn over") : pgettext("button", "Draw"));
}
