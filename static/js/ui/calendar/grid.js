/** @import { Marks } from "../../player/marks.js" */
import { element, find, setAttribute, setText } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { formatDay, gettext } from "../shared/text.js";
import { addMonths, dayAfterKey, monthOf, weeksAround } from "./month.js";

/**
 * @typedef {object} Days
 * @property {{ first: string, last: string, except: string[] }} offered
 * @property {string} today
 * @property {string} [day] The page's own.
 * @property {Marks} marks
 */

/** A month of links to the deals, and the buttons that turn to another. */
export class MonthGrid {
  heading = element("h3", "");
  turner = element("div", "turner");
  table = element("table", "");
  #days;
  #last;
  /** The grid's one stop for Tab, whose month is shown. */
  #cursor = "";
  /** @type {Map<number, HTMLElement>} */
  #turns = new Map();

  /** @param {Days} days */
  constructor(days) {
    const { offered, today, day = today } = days;
    this.#days = days;
    this.#last = offered.last < today ? offered.last : today;

    this.heading.id = "calendar-month";
    this.heading.setAttribute("aria-live", "polite");
    this.turner.append(
      this.#turn(-12, "«", gettext("Previous year")),
      this.#turn(-1, "‹", gettext("Previous month")),
      this.heading,
      this.#turn(1, "›", gettext("Next month")),
      this.#turn(12, "»", gettext("Next year")),
    );
    this.table.setAttribute("role", "grid");
    this.table.setAttribute("aria-labelledby", this.heading.id);
    this.table.createTHead().append(element("tr", "", ...weeksAround(today)[0].map(weekday)));
    this.table.createTBody();
    this.table.onkeydown = (event) => this.#onKey(event);
    this.#show(day);
  }

  focus() {
    find('[tabindex="0"]', this.table).focus();
  }

  /** @param {string} day */
  offers(day) {
    return this.#within(day) === day && !this.#days.offered.except.includes(day);
  }

  /** @param {string} day */
  #within(day) {
    return [this.#days.offered.first, day, this.#last].sort()[1];
  }

  /** @param {string} day */
  #show(day) {
    const cursor = (this.#cursor = this.#within(day));
    setText(this.heading, formatDay(cursor, { year: "numeric", month: "long" }));
    const rows = weeksAround(cursor).map((week) => week.map((each) => this.#cell(each)));
    this.table.tBodies[0].replaceChildren(...rows.map((cells) => element("tr", "", ...cells)));
    for (const [months, button] of this.#turns) {
      const isIdle = monthOf(this.#within(addMonths(cursor, months))) === monthOf(cursor);
      setAttribute(button, "aria-disabled", isIdle && "true");
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(target instanceof HTMLElement)) return;
    const next = dayAfterKey(target.dataset.calendarDay ?? this.#cursor, event);
    if (!next && key !== " ") return;
    event.preventDefault();
    if (!next) return target.click();
    this.#show(next);
    this.focus();
  }

  /**
   * @param {number} months
   * @param {string} sign
   * @param {string} label
   */
  #turn(months, sign, label) {
    const button = Object.assign(element("button", "", sign), { title: label });
    button.setAttribute("aria-label", label);
    button.onclick = () => this.#show(addMonths(this.#cursor, months));
    this.#turns.set(months, button);
    return button;
  }

  /** @param {string} day */
  #cell(day) {
    if (monthOf(day) !== monthOf(this.#cursor)) return element("td", "");
    const { today, marks } = this.#days;
    const link = element("a", "", String(Number(day.slice(8))));
    const mark = marks.of(day);
    const isOffered = this.offers(day);
    const attributes = {
      "data-calendar-day": day,
      "data-mark": mark,
      href: isOffered && linkTo(`/d/${day}/`),
      role: !isOffered && "link",
      tabindex: day === this.#cursor ? "0" : "-1",
      title: formatDay(day, { dateStyle: "full" }),
      "aria-label": mark && `${link.textContent}, ${describeMark(mark)}`,
      "aria-disabled": !isOffered && "true",
      "aria-current": day === today && "date",
    };
    for (const [name, value] of Object.entries(attributes)) setAttribute(link, name, value);
    const cell = element("td", "", link);
    setAttribute(cell, "aria-selected", day === this.#days.day && "true");
    return cell;
  }
}

/** @param {"won" | "playing"} mark */
export const describeMark = (mark) => (mark === "won" ? gettext("Won") : gettext("Unfinished"));

/** @param {string} day */
const weekday = (day) =>
  Object.assign(element("th", "", formatDay(day, { weekday: "short" })), {
    scope: "col",
    abbr: formatDay(day, { weekday: "long" }),
  });
