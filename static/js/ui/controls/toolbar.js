/** The buttons and the switches under the board. */

/** @import { Switch } from "../../player/settings.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Basics } from "../board/context.js" */
import { describeBoard } from "../board/describe.js";
import { repeatWhileHeld } from "../shared/commands.js";
import { action, find, setAttribute, setText } from "../shared/dom.js";
import { announce, confirm, toast } from "../shared/notices.js";
import { describeNextDeal, gettext, pgettext } from "../shared/text.js";

/** @type {Switch[]} */
const SWITCHES = ["sound", "vibration", "one-tap", "left-hand"];

/** @param {Switch} name */
const isAvailable = (name) => name !== "vibration" || "vibrate" in navigator;

/**
 * The buttons that play, kept in step with the game.
 * @param {Basics} basics
 */
export function wireToolbar(basics) {
  const { game, view, commands } = basics;
  commands.add({
    draw: () => game.draw(),
    undo: () => game.undo(),
    redo: () => game.redo(),
    "redo-all": () => game.redoAll(),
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
}

/** @param {Basics} basics */
function draw({ game, view }) {
  const { count, canRedo, isWon, position } = game.session;
  find(".table").classList.toggle("won", view.showsWin);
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

/** @param {Pick<Basics, "commands" | "clock">} basics */
export function wireMenu({ commands, clock }) {
  commands.add({
    menu() {
      find("#next-deal").textContent = describeNextDeal(clock);
      /** @type {HTMLDialogElement} */ (find("#menu")).showModal();
    },
  });
}

/**
 * @param {Pick<Basics, "commands" | "settings">} basics
 * @param {Board} [board]
 */
export function wireSwitches({ commands, settings }, board) {
  function show() {
    for (const name of SWITCHES) {
      action(name).setAttribute("aria-pressed", String(isAvailable(name) && settings.isOn(name)));
    }
    board?.setLeftHanded(settings.isOn("left-hand"));
  }

  /** @param {Switch} name */
  function flip(name) {
    if (!isAvailable(name)) return toast(gettext("This device cannot vibrate."));
    settings.set(name, !settings.isOn(name));
    if (name === "one-tap") settings.set("knows-one-tap", true);
    toast(describe(name, settings.isOn(name)));
    show();
  }

  commands.add(Object.fromEntries(SWITCHES.map((name) => [name, () => flip(name)])));
  if (!isAvailable("vibration"))
    find("span", action("vibration")).textContent = gettext("No vibration");
  addEventListener("storage", show);
  show();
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
