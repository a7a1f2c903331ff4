/** @import { Moment } from "../../search/review/findings.js" */
import { element, setAttribute } from "../shared/dom.js";
import { formatNumber, gettext, ngettext } from "../shared/text.js";

/** A button for each costly moment, the costliest first. */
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

  /** @param {Moment | undefined} current */
  mark(current) {
    for (const [number, button] of this.#buttons) {
      setAttribute(button, "aria-current", number === current?.number && "true");
    }
  }

  /** @param {Moment} moment */
  #buttonFor({ number, cost, line }) {
    const button = this.#buttons.get(number) ?? element("button", "");
    button.onclick = () => this.#onChosen(number);
    setAttribute(button, "data-line", line.join(" "));
    if (button.dataset.cost === String(cost)) return button;
    Object.assign(button.dataset, { moment: number, cost });
    button.replaceChildren(
      gettext("Move %(number)s", { number }),
      " ",
      element("b", "", `+${formatNumber(cost)}`),
      element("span", "visually-hidden", ` ${ngettext("move", "moves", cost)}`),
    );
    return button;
  }
}
