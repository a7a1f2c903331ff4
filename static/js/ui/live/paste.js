/** An installed app has no address bar, and links that are tapped open in another browser. */

import { addressIn } from "../../player/link.js";
import { find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { gettext } from "../shared/text.js";

export function wirePasting() {
  const form = find("#paste");
  /** @type {HTMLInputElement} */
  const field = find("input", form);
  form.onsubmit = (event) => {
    event.preventDefault();
    const address = addressIn(field.value, location.host);
    find(".refusal", form).textContent = address
      ? ""
      : gettext("That is not a private link or an invitation of this site. Paste the whole link.");
    if (!address) return;
    // Or the browser would keep the key for its Back button.
    field.value = "";
    location.assign(linkTo(address.path) + address.fragment);
  };
}
