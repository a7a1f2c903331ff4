/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Entry } from "../../play/entries.js" */
import { entriesOf } from "../../play/entries.js";
import { describeCardMove } from "../board/describe.js";
import { element, find, setAttribute } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/text.js";
import { token } from "./token.js";

/**
 * @typedef {object} Mark
 * @property {number} first The number of the move that it is on, from 1.
 * @property {number} [last] Where it ends, if it is on a stretch of moves.
 * @property {string} kind The class that those moves' buttons get.
 * @property {string} badge A word or a figure, shown on the first of them.
 * @property {string} label What it means, for a screen reader.
 */

/** A line's moves as buttons. The current one holds the move that comes next. */
export class MoveList {
  element = element("ol", "moves");
  /** @type {{ entry: Entry, label: string, button: HTMLButtonElement }[]} */
  #items = [];
  /** @type {HTMLButtonElement | undefined} */
  #tabStop;
  #choose;

  /** @param {(number: number) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    this.element.setAttribute("aria-label", gettext("The moves"));
  }

  /**
   * @param {readonly Move[]} line
   * @param {readonly Position[]} positions
   */
  show(line, positions) {
    this.#items = entriesOf(line, positions).map((entry) => {
      const { shown, spoken } = wordsFor(entry, line[entry.first - 1]);
      const head = element("small", "", String(entry.first), element("b", ""));
      const body = element("span", "shown", ...shown);
      for (const part of [head, body]) part.setAttribute("aria-hidden", "true");
      const button = element("button", "", head, body, element("span", "visually-hidden"));
      if (entry.kind === "card-move") button.dataset.move = String(entry.first);
      button.tabIndex = -1;
      button.onclick = () => this.#choose(entry.first);
      return { entry, button, label: `${entry.first}. ${spoken}` };
    });
    this.element.replaceChildren(
      ...this.#items.map(({ entry, button }) => element("li", entry.kind, button)),
    );
    this.mark([]);
  }

  /**
   * Replaces the marks. A new line has none.
   * @param {readonly Mark[]} marks
   */
  mark(marks) {
    for (const { entry, label, button } of this.#items) {
      const own = marks.filter(
        ({ first, last = first }) => first <= entry.last && entry.first <= last,
      );
      const begun = own.filter(({ first }) => first >= entry.first);
      button.className = own.map(({ kind }) => kind).join(" ");
      find("b", button).textContent = begun.map(({ badge }) => badge).join(" ");
      const spoken = [label, ...begun.map((mark) => mark.label)];
      find(".visually-hidden", button).textContent = spoken.join(" ");
    }
  }

  /** @param {number} count The moves made. */
  follow(count) {
    const current = this.#items.find(({ entry }) => count < entry.last);
    const button = (current ?? this.#items.at(-1))?.button;
    if (!button) return;
    const hadFocus = this.element.matches(":focus-within");
    // The list is one stop for the Tab key, and the arrows go along it.
    if (this.#tabStop) {
      this.#tabStop.tabIndex = -1;
      this.#tabStop.removeAttribute("aria-current");
    }
    this.#tabStop = button;
    button.tabIndex = 0;
    setAttribute(button, "aria-current", current && "step");
    if (hadFocus) button.focus({ preventScroll: true });
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * @param {Entry} entry
 * @param {Move} move
 */
function wordsFor(entry, move) {
  if (entry.kind === "card-move") {
    const place = entry.onto ? token(entry.onto) : element("span", "token empty");
    const way = entry.isUp ? ["↑"] : ["→", place];
    return { shown: [token(entry.card), ...way], spoken: describeCardMove(move) };
  }
  if (entry.kind === "lap") {
    const lap = gettext("Lap %(number)s", { number: entry.lap });
    return { shown: [lap], spoken: `${gettext("Turned the waste over.")} ${lap}.` };
  }
  const draws = ngettext("1 draw", "%(count)s draws", entry.last - entry.first + 1);
  return { shown: [draws], spoken: `${draws}.` };
}
