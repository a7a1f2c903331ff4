import { store } from "../play/storage.js";
import { toast } from "./notices.js";
import { action, find, words } from "./page.js";

/** @typedef {"sound" | "vibration" | "one-tap"} Switch */

const canVibrate = "vibrate" in navigator;

/** All are off until the player turns them on. @param {Switch} name */
export const isOn = (name) => store.read(name) === true;

export function wireSwitches() {
  for (const name of /** @type {Switch[]} */ (["sound", "vibration", "one-tap"])) {
    const button = action(name);
    const isAvailable = name !== "vibration" || canVibrate;
    const show = () => button.setAttribute("aria-pressed", String(isAvailable && isOn(name)));
    button.addEventListener("click", () => {
      if (!isAvailable) return toast(words("no_vibration"));
      store.write(name, !isOn(name) || null);
      if (name === "one-tap") toast(isOn(name) ? words("one_tap_on") : "");
      show();
    });
    addEventListener("storage", show);
    show();
  }
  if (!canVibrate) find("span", action("vibration")).textContent = words("vibration_missing");
}
