/** @import { Clock } from "../play/clock.js" */
import { notify } from "./notices.js";
import { action, find, formatDay, words } from "./page.js";

const LOOK_EVERY_MS = 20_000;

/** The leaf with the day's date. @param {string} day */
export function showDate(day) {
  find("#month").textContent = formatDay(day, { month: "short" });
  find("#date").textContent = String(Number(day.slice(8)));
  find("#weekday").textContent = formatDay(day, { weekday: "long" });
}

/** @param {Clock} clock @param {string} day */
export function wireDayPicker(clock, day) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#past-deals");
  /** @type {HTMLInputElement} */
  const input = find("#day");
  action("past").onclick = () => {
    input.max = clock.today;
    input.value = day;
    dialog.showModal();
  };
  find(".close", dialog).onclick = () => dialog.close();
  // Straight to the day's address: offline, there is no server to redirect the form.
  find("form", dialog).onsubmit = (event) => {
    event.preventDefault();
    location.assign(`/d/${input.value}/${location.search}`);
  };
}

/** Says when the next deal comes, and offers it when it has. The board stays. @param {Clock} clock @param {string} knownDay */
export function watchForMidnight(clock, knownDay) {
  let timer = 0;
  let isOffered = false;
  function look() {
    if (clock.today > knownDay && !isOffered) {
      isOffered = true;
      const run = () => location.assign(`/${location.search}`);
      notify(words("new_deal"), [{ label: words("open_new_deal"), run }]);
    }
    find("#next-deal").textContent = describeNextDeal(new Date(clock.nextDealAt));
    // Timers stand still while a device sleeps, so none is set for long.
    clearTimeout(timer);
    timer = window.setTimeout(look, Math.min(LOOK_EVERY_MS, clock.nextDealAt - clock.now));
  }
  for (const type of ["visibilitychange", "pageshow", "focus"]) addEventListener(type, look);
  look();
}

/** @param {Date} moment */
function describeNextDeal(moment) {
  // "12:00 AM" is easily taken for noon.
  if (!moment.getHours() && !moment.getMinutes()) return words("next_deal_midnight");
  const time = moment.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  return words("next_deal", { time });
}
