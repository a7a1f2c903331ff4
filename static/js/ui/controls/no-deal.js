/** @import { Basics, PageData } from "../board/context.js" */
import { find } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { wireMenu, wireSwitches } from "./toolbar.js";

/**
 * Says why the offline page has no deal for this address.
 * @param {Pick<Basics, "page" | "clock" | "settings" | "commands">} basics
 * @param {string | undefined} day
 */
export function explainNoDeal({ page: { deals }, clock, settings, commands }, day) {
  const { today } = clock;
  wireMenu({ commands, clock });
  wireSwitches({ commands, settings });
  find("#no-deal p").textContent = reason(deals, day, today);
  find("#no-deal a").hidden = !deals[today];
  find(".table").classList.add("empty");
  Object.assign(find("#board").dataset, { state: "no-deal", moves: "0" });
}

/**
 * @param {PageData["deals"]} deals
 * @param {string | undefined} day
 * @param {string} today
 */
function reason(deals, day, today) {
  if (!day) {
    return location.pathname.startsWith("/d/")
      ? gettext("There is no such day. The address may have been mistyped or cut short.")
      : gettext("This page needs a connection, and the server cannot be reached just now.");
  }
  if (day > today)
    return gettext("This day has not come yet. A new deal opens at midnight in Seoul.");
  if (day < Object.keys(deals)[0]) return gettext("This day is from before the first deal.");
  return day in deals
    ? gettext("No deal could be verified as winnable for this day, so there is no game.")
    : gettext("This device has no deal for this day. Connect and try again, or open a past deal.");
}
