/** @import { Projection } from "../../play/shortening.js" */
import { signOf } from "../board/describe.js";
import { element, setAttribute, setText } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { describeProjection } from "./playing-on.js";

/** What the line on the slider comes to, and what it would without the chosen move. */
export class DraftPanel {
  #best;
  #figure = element("b", "");
  #against = element("span", "");
  #total = element("p", "total", this.#figure, " ", this.#against);
  #remark = element("span", "remark");
  #outcome = element("span", "");
  #choice = element("p", "choice", this.#remark, " ", this.#outcome);
  #undo;
  #play;
  #drop;

  /**
   * @param {number} best The count to beat.
   * @param {Record<"drop" | "undo" | "play", () => void>} commands
   */
  constructor(best, { drop, undo, play }) {
    this.#best = best;
    this.#undo = button("put-back", gettext("Put back"), undo);
    this.#play = button("redo-all", gettext("Play the rest"), play);
    this.#play.classList.add("primary");
    this.#drop = button("drop", gettext("Drop this move"), drop);
    this.#choice.id = "choice";
    this.#drop.setAttribute("aria-describedby", "choice");
    this.element = element(
      "div",
      "draft paper",
      element("div", "", this.#total, this.#undo, this.#play),
      element("div", "", this.#choice, this.#drop),
    );
  }

  get total() {
    return String(this.#total.textContent);
  }

  get choice() {
    return String(this.#choice.textContent);
  }

  /**
   * @param {Projection} projection
   * @param {boolean} isChanged
   */
  showTotal(projection, isChanged) {
    const { total } = projection;
    const { note, projected } = describeProjection(projection);
    const saved = total && this.#best - total;
    this.#total.dataset.projected = projected;
    this.#total.className = `total ${toneOf(saved)}`;
    this.#undo.hidden = this.#play.hidden = !isChanged;
    setText(this.#figure, total ? gettext("%(total)s moves", { total }) : "");
    if (saved === undefined) setText(this.#against, note);
    else
      setText(
        this.#against,
        isChanged ? describeSaving(saved) : gettext("Your best. Which move can go?"),
      );
  }

  /**
   * @param {object} choice
   * @param {Projection} choice.projection Of the line as it is.
   * @param {Projection} [choice.without] None where there is nothing to drop.
   * @param {boolean} choice.areDraws
   * @param {string} [choice.remark]
   */
  showChoice({ projection: { total }, without, areDraws, remark = "" }) {
    setAttribute(this.#drop, "aria-disabled", !without && "true");
    setText(this.#drop, without && areDraws ? gettext("Drop these") : gettext("Drop this move"));
    setText(this.#remark, without ? remark : "");
    const saved = total && without?.total && total - without.total;
    this.#outcome.className = toneOf(saved);
    if (without) return setText(this.#outcome, describeWithout(without, Number(saved)));
    setText(
      this.#outcome,
      total
        ? gettext("Choose a card’s move, and see the total without it.")
        : gettext("Put the move back, or play on by hand."),
    );
  }
}

/**
 * @param {string} action
 * @param {string} label
 * @param {() => void} run
 */
function button(action, label, run) {
  const made = element("button", "button", label);
  made.dataset.action = action;
  made.onclick = (event) => {
    // The page's own command of that name is for the game, which this line is not yet.
    event.stopPropagation();
    // Another move is chosen after a drop, and a double tap would drop that too.
    if (event.detail < 2 || action !== "drop") run();
  };
  return made;
}

/** @param {number | undefined} saved */
const toneOf = (saved) => (!saved ? "" : saved > 0 ? "shorter" : "longer");

/** @param {number} saved */
function describeSaving(saved) {
  if (saved > 0) return gettext("%(count)s fewer", { count: saved });
  return saved ? gettext("%(count)s more", { count: -saved }) : gettext("the same");
}

/**
 * @param {Projection} projection
 * @param {number} saved
 */
function describeWithout({ total, stopsAt }, saved) {
  if (total) {
    const values = { total, change: describeSaving(saved) };
    return gettext("Without it: %(total)s, %(change)s", values);
  }
  return stopsAt
    ? gettext("Without it: stuck at %(card)s", { card: signOf(stopsAt) })
    : gettext("Without it: no win");
}
