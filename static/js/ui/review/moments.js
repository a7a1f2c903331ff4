/** @import { Moment } from "../../search/review/method.js" */
import { element, setAttribute } from "../shared/dom.js";
import { formatNumber, gettext, pgettext } from "../shared/text.js";
import { describeCost } from "./words.js";

/** A button for each moment. */
export class MomentList {
  element = element("div", "moments");
  #onChosen;
  /**
   * By the move's number. A button lasts as long as its moment, so that it keeps the focus.
   * @type {Map<number, HTMLButtonElement>}
   */
  #buttons = new Map();

  /** @param {(number: number) => void} onChosen */
  constructor(onChosen) {
    this.#onChosen = onChosen;
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", gettext("Costliest moves"));
  }

  /** @param {readonly Moment[]} moments */
  show(moments) {
    this.#buttons = new Map(moments.map((moment) => [moment.number, this.#buttonFor(moment)]));
    const buttons = [...this.#buttons.values()];
    const { children } = this.element;
    if (buttons.length === children.length && buttons.every((each, at) => each === children[at])) {
      return;
    }
    const focused = buttons.find((button) => button === document.activeElement);
    this.element.replaceChildren(...buttons);
    focused?.focus();
  }

  /**
   * @param {Moment | undefined} current
   * @param {ReadonlySet<number>} solved
   */
  mark(current, solved) {
    for (const [number, button] of this.#buttons) {
      setAttribute(button, "aria-current", number === current?.number && "true");
      button.classList.toggle("solved", solved.has(number));
    }
  }

  /** @param {Moment} moment */
  #buttonFor(moment) {
    const { number, cost, line, kind } = moment;
    const button = this.#buttons.get(number) ?? element("button", "");
    button.onclick = () => this.#onChosen(number);
    setAttribute(button, "data-line", line.join(" "));
    if (button.dataset.cost === String(cost) && button.dataset.kind === kind) return button;
    Object.assign(button.dataset, { moment: number, cost });
    setAttribute(button, "data-kind", kind);
    const name = pgettext("a move", "#%(number)s", { number });
    const figure = element("b", "", badgeOf(moment));
    if (kind === "hindsight") figure.append(" ", element("small", "", gettext("luck")));
    button.replaceChildren(element("small", "", name), " ", figure);
    button.title = `${gettext("Move %(number)s", { number })}. ${describeCost(moment)}`;
    return button;
  }
}

/** @param {Moment} moment */
export const badgeOf = ({ cost }) => `+${formatNumber(cost)}`;
