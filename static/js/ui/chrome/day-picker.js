/** @import { Clock } from "../../player/clock.js" */
/** @import { Commands } from "../input/commands.js" */
import { find } from "../dom.js";
import { linkTo } from "./language.js";

/**
 * @param {Commands} commands
 * @param {Clock} clock
 * @param {string} day
 */
export function wireDayPicker(commands, clock, day) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#past-deals");
  /** @type {HTMLInputElement} */
  const input = find("#day");
  commands.add({
    past() {
      input.max = clock.today;
      input.value = day;
      dialog.showModal();
    },
  });
  // It goes straight to the day's address, since offline there is no server to redirect a form.
  find(".field", dialog).onsubmit = (event) => {
    event.preventDefault();
    location.assign(linkTo(`/d/${input.value}/`));
  };
}
