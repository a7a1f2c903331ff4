/** @import { Clock } from "../../player/clock.js" */
import { find, setText } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { notify } from "../shared/notices.js";
import { formatDay, gettext } from "../shared/text.js";

/** Timers stand still while a device sleeps, so none is set for long. */
const LOOK_EVERY_MS = 20_000;

/**
 * The leaf with the day's date.
 * @param {string} day
 */
export function showDate(day) {
  find("#month").textContent = formatDay(day, { month: "short" });
  find("#date").textContent = String(Number(day.slice(8)));
  find("#weekday").textContent = formatDay(day, { weekday: "long" });
}

/** Watches the time for a board that stays open. */
export class DayWatch {
  /** @type {(() => void)[]} */
  #followers = [];
  #clock;
  #day;
  #knownToday;
  #timer = 0;

  /**
   * @param {Clock} clock
   * @param {string} day The board's.
   * @param {string} knownToday The day that the player takes for today.
   */
  constructor(clock, day, knownToday) {
    this.#clock = clock;
    this.#day = day;
    this.#knownToday = knownToday;
    for (const type of ["visibilitychange", "pageshow", "focus"]) {
      addEventListener(type, () => this.#look());
    }
    this.#look();
  }

  get isPast() {
    return this.#day < this.#clock.today;
  }

  /**
   * Runs a function whenever the time is checked, and at once, since a script that arrives late
   * has missed the checks so far.
   * @param {() => void} follower
   */
  follow(follower) {
    this.#followers.push(follower);
    follower();
  }

  #look() {
    const clock = this.#clock;
    if (clock.today > this.#knownToday) {
      this.#knownToday = "9999";
      const open = { label: gettext("Open it"), run: () => location.assign(linkTo("/")) };
      notify(gettext("A new day’s deal is ready."), [open]);
    }
    find(".table").classList.toggle("past", this.isPast);
    if (this.isPast) setText(find("h1"), gettext("Past deal"));
    for (const follower of this.#followers) follower();
    clearTimeout(this.#timer);
    const wait = Math.min(LOOK_EVERY_MS, clock.nextDealAt - clock.now);
    this.#timer = window.setTimeout(() => this.#look(), wait);
  }
}
