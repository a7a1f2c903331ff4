/** @import { Clock } from "../../player/clock.js" */
/** @import { Commands } from "../shared/commands.js" */
import { find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { describeNextDeal } from "../shared/text.js";

/**
 * The date picker and the menu.
 * @param {Commands} commands
 * @param {Clock} clock
 * @param {string} day
 */
export function wireDialogs(commands, clock, day) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#past-deals");
  /** @type {HTMLInputElement} */
  const input = find("#day");
  commands.add({
    menu() {
      find("#next-deal").textContent = describeNextDeal(clock);
      /** @type {HTMLDialogElement} */ (find("#menu")).showModal();
    },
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
