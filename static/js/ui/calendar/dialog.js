/** @import { Days } from "./grid.js" */
import { element } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { closeQuestion, confirm } from "../shared/notices.js";
import { shareText } from "../shared/share.js";
import { formatDay, gettext } from "../shared/text.js";
import { MonthGrid, describeMark } from "./grid.js";

/**
 * Opens the calendar of past deals. It is in the document only while it is open.
 * @param {Days} days
 */
export function openCalendar(days) {
  if (document.querySelector("#calendar[open]")) return;
  closeQuestion();
  const { day, today, marks } = days;
  const grid = new MonthGrid(days);
  const dialog = Object.assign(element("dialog", "paper"), { id: "calendar" });

  /**
   * Questions and messages would lie under the dialog, so each of its buttons closes it.
   * @param {string} className
   * @param {string} label
   * @param {() => unknown} [run]
   */
  function button(className, label, run) {
    const made = element("button", className, label);
    made.onclick = () => {
      dialog.close();
      run?.();
    };
    return made;
  }

  function askToClear() {
    const question = gettext("Clear the calendar’s marks? Your games and results stay.");
    confirm(question, gettext("Clear the marks"), () => {
      marks.clear();
      openCalendar(days);
    });
  }

  const choices = element("div", "choices");
  if (day && grid.offers(day))
    choices.append(button("button", gettext("Send this deal"), () => send(day)));
  if (day !== today && grid.offers(today)) {
    choices.append(
      Object.assign(element("a", "button", gettext("Today’s deal")), { href: linkTo("/") }),
    );
  }

  const title = gettext("Past deals");
  const key = /** @type {const} */ (["won", "playing"]).map((mark) =>
    element("span", mark, describeMark(mark)),
  );
  dialog.setAttribute("aria-label", title);
  dialog.append(
    element("div", "title", element("h2", "", title), button("button", gettext("Close"))),
    grid.turner,
    grid.table,
    element("p", "key", ...key, button("", gettext("Clear the marks"), askToClear)),
    choices,
  );
  dialog.onclose = () => dialog.remove();
  // A page that comes back from the history would show marks that are out of date.
  addEventListener("pagehide", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
  grid.focus();
}

/** @param {string} day */
function send(day) {
  const title = gettext("Haru Solitaire, %(day)s", { day: formatDay(day, { dateStyle: "long" }) });
  return shareText(`${title}\n${location.origin}/d/${day}/`);
}
