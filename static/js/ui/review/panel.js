/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Moment, Review } from "../../search/review/method.js" */
/** @import { Trial } from "./trial.js" */
import { element, setAttribute, setText } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/text.js";
import { MomentList } from "./moments.js";
import { withTokens } from "./sentence.js";
import * as words from "./words.js";

/**
 * @typedef {object} State
 * @property {"working" | "done" | "failed"} stage
 * @property {Review} review
 * @property {number} par
 * @property {number} count The moves made on the board.
 * @property {Moment} [moment] The one that the board stands at, or whose better line it shows.
 * @property {{ position: Position, played: Move, better: Move }} [parting] That moment's.
 * @property {Trial} [trial]
 * @property {string} [praise] For having just found the better move.
 * @property {ReadonlySet<number>} solved The moments at which the player has found it.
 * @property {Moment} [toTry] The one that "Find the better move" would open.
 * @property {boolean} isWatching
 * @property {boolean} showsCards Whether the cards that hindsight rests on are shown.
 * @property {"first" | "best"} [otherWin]
 */

/**
 * @typedef {"try-moment" | "show-answer" | "show-cards" | "watch-better" | "other-win"
 *   | "review-again"} Action
 * @typedef {{ kind: string, text: string, label?: string }} Row
 */

/** The words of the review: its verdict, its moments, and what there is to say of the board. */
export class Panel {
  #verdict = element("h2", "");
  #moments;
  #options = element("div", "options");
  #text = element("div", "text");
  #actions = element("div", "actions");
  #buttons;
  #drawnRows = "";
  /** @type {Trial | undefined} */
  #drawnTrial;

  /**
   * @param {(number: number) => void} choose
   * @param {Record<Action, () => void>} commands In the order of their buttons.
   */
  constructor(choose, commands) {
    this.#moments = new MomentList(choose);
    this.#buttons = Object.entries(commands).map(([name, run]) => {
      const button = element("button", name === "try-moment" ? "button primary" : "button");
      button.dataset.action = name;
      button.onclick = run;
      return { name: /** @type {Action} */ (name), button };
    });
    this.#actions.append(...this.#buttons.map(({ button }) => button));
    this.#options.setAttribute("role", "group");
    this.#options.setAttribute("aria-label", gettext("Moves to try"));
    const detail = element("div", "detail", this.#text, this.#actions);
    const parts = [this.#verdict, this.#moments.element, this.#options, detail];
    this.element = element("div", "findings paper", ...parts);
  }

  /** @param {State} state */
  draw(state) {
    const { review, moment, trial, solved } = state;
    this.element.classList.toggle("at-moment", Boolean(moment));
    setText(this.#verdict, verdictOf(state));
    this.#moments.show(review.moments);
    this.#moments.mark(moment, solved);
    this.#moments.element.hidden = Boolean(trial);
    this.#drawOptions(trial);
    this.#drawRows(rowsOf(state));
    const labels = labelsOf(state);
    for (const { name, button } of this.#buttons) {
      button.hidden = !labels[name];
      setText(button, labels[name] || "");
      if (name === "show-cards") setAttribute(button, "aria-pressed", String(state.showsCards));
    }
  }

  focusOptions() {
    this.#options.querySelector("button")?.focus();
  }

  /** @param {Row[]} rows */
  #drawRows(rows) {
    if (this.#drawnRows === JSON.stringify(rows)) return;
    this.#drawnRows = JSON.stringify(rows);
    this.#text.replaceChildren(
      ...rows.map(({ kind, text, label }) => {
        const lead = label ? [element("span", "key", label), " "] : [];
        return element("p", kind, ...lead, ...withTokens(text));
      }),
    );
  }

  /** @param {Trial | undefined} trial */
  #drawOptions(trial) {
    this.#options.hidden = !trial;
    if (!trial) return;
    if (trial !== this.#drawnTrial) {
      this.#drawnTrial = trial;
      const buttons = [...trial.options].map(([text, move]) => {
        const button = element("button", "", ...withTokens(text));
        button.dataset.try = move;
        button.onclick = () => trial.try(move);
        return button;
      });
      this.#options.replaceChildren(...buttons);
    }
    [...trial.options.keys()].forEach((text, index) => {
      this.#options.children[index].classList.toggle("ruled-out", trial.ruledOut.has(text));
    });
  }
}

/**
 * What the panel says, for a screen reader.
 * @param {State} state
 */
export const describe = (state) =>
  rowsOf(state)
    .map(({ label, text }) => words.spoken(label ? `${label}: ${text}.` : text))
    .join(" ");

/** @param {State} state */
export function verdictOf({ stage, review }) {
  if (stage === "failed") return gettext("The review could not be finished.");
  if (stage === "done") return words.describeVerdict(review);
  return review.moments.some(({ kind }) => kind)
    ? gettext("Telling skill from luck…")
    : gettext("Looking for shorter wins…");
}

/**
 * @param {State} state
 * @returns {Row[]}
 */
function rowsOf(state) {
  const { moment, parting, trial, praise, showsCards } = state;
  if (!moment || !parting) return [{ kind: "note", text: noteOf(state) }];
  const { kind, reason, restsOn = [] } = moment;
  const title = praise
    ? { kind: "title praise", text: praise }
    : { kind: `title ${kind ?? ""}`, text: words.describeCost(moment) };
  const played = {
    kind: "move played",
    label: gettext("Played"),
    text: words.describeMoveAt(parting.position, parting.played),
  };
  if (trial) return [title, { kind: "reason", text: trial.remark }, played];

  const why = showsCards ? words.describeRestsOn(restsOn) : reason && words.describeReason(reason);
  const better = {
    kind: "move better",
    label: kind === "knowable" ? gettext("Better") : pgettext("a move", "Shorter"),
    text: words.describeMoveAt(parting.position, parting.better),
  };
  return [title, ...(why ? [{ kind: "reason", text: why }] : []), played, better];
}

/** @param {State} state */
function noteOf({ stage, review, par, count }) {
  if (stage === "failed") {
    return gettext("The search stopped, perhaps for lack of memory. Your game is untouched.");
  }
  if (count) return words.describePoint(review, count);
  return stage === "done"
    ? words.describeLesson(review, par)
    : gettext("The search runs on this device, and sees the face-down cards.");
}

/**
 * The labels of the buttons that apply.
 * @param {State} state
 * @returns {Partial<Record<Action, string | false>>}
 */
function labelsOf({ stage, moment, trial, praise, toTry, isWatching, otherWin }) {
  if (trial) return { "show-answer": gettext("Show the answer") };
  const tryIt = toTry && (praise ? gettext("Next moment") : gettext("Find the better move"));
  if (moment) {
    return {
      "try-moment": tryIt,
      "show-cards": Boolean(moment.restsOn?.length) && !isWatching && gettext("Unseen cards"),
      "watch-better": isWatching ? gettext("Back to your line") : gettext("Watch that win"),
    };
  }
  if (stage === "failed") return { "review-again": gettext("Try again") };
  const others = { first: gettext("Review the first win"), best: gettext("Review the best win") };
  return { "try-moment": tryIt, "other-win": otherWin && others[otherWin] };
}
