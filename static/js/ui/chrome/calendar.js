/** @import { Clock } from "../../player/clock.js" */
import { Emitter } from "../../play/emitter.js";
import { find, setText } from "../dom.js";
import { formatDay, gettext } from "../text.js";
import { linkTo } from "./language.js";
import { notify } from "./notices.js";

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

/**
 * Follows the time for a board that stays open. `tick` is emitted whenever it has been looked at.
 * @extends {Emitter<{ tick: void }>}
 */
export class Calendar extends Emitter {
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
    super();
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

  #look() {
    const clock = this.#clock;
    if (clock.today > this.#knownToday) {
      this.#knownToday = "9999";
      const open = { label: gettext("Open it"), run: () => location.assign(linkTo("/")) };
      notify(gettext("A new day’s deal is ready."), [open]);
    }
    find(".table").classList.toggle("past", this.isPast);
    if (this.isPast) setText(find("h1"), gettext("Past deal"));
    this.emit("tick", undefined);
    clearTimeout(this.#timer);
    const wait = Math.min(LOOK_EVERY_MS, clock.nextDealAt - clock.now);
    this.#timer = window.setTimeout(() => this.#look(), wait);
  }
}
