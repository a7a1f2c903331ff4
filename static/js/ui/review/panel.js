/** @import { Move } from "../../klondike/notation.js" */
/** @import { Moment, Review } from "../../search/review/findings.js" */
import { element, find, setAttribute, setText } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/text.js";
import { MomentList } from "./moments.js";
import { wordsFor } from "./moves.js";

/**
 * @typedef {object} State
 * @property {"working" | "done" | "failed"} stage
 * @property {Review} review
 * @property {number} count The moves made on the board.
 * @property {Moment} [moment] The one that the board stands at, or whose better line it shows.
 * @property {boolean} isWatching
 */

/** The words of the review: its verdict, its moments, and what there is to say of the board. */
export class Panel {
  #line;
  #par;
  #moments;
  #verdict = element("h2", "");
  #note = element("p", "note");
  #comparison = element("dl", "");
  #compared = "";
  #watch = element("button", "button primary", element("span", "long"), element("span", "short"));
  #retry = element("button", "button", gettext("Try again"));
  #detail = element("div", "detail", this.#note, this.#comparison, this.#watch, this.#retry);

  /**
   * @param {readonly Move[]} line
   * @param {number} par
   * @param {object} commands
   * @param {(number: number) => void} commands.choose
   * @param {() => void} commands.toggleWatching
   * @param {() => void} commands.retry
   */
  constructor(line, par, { choose, toggleWatching, retry }) {
    this.#line = line;
    this.#par = par;
    this.#moments = new MomentList(choose);
    this.#watch.dataset.action = "watch-better";
    this.#watch.onclick = toggleWatching;
    this.#retry.dataset.action = "review-again";
    this.#retry.onclick = retry;
    this.element = element(
      "div",
      "findings paper",
      this.#verdict,
      this.#moments.element,
      this.#detail,
    );
  }

  /** @param {State} state */
  draw(state) {
    const { stage, review, moment, isWatching } = state;
    setText(this.#verdict, this.#verdictOf(state));
    this.#moments.show(review.moments);
    this.#moments.mark(moment);
    this.#note.hidden = Boolean(moment);
    this.#comparison.hidden = this.#watch.hidden = !moment;
    this.#retry.hidden = Boolean(moment) || stage !== "failed";
    if (!moment) return setText(this.#note, this.#noteOf(state));
    this.#compare(moment);
    this.#labelWatch(isWatching);
  }

  /**
   * All that it shows, for a screen reader.
   * @param {State} state
   */
  describe(state) {
    const { moment } = state;
    return `${this.#verdictOf(state)} ${moment ? this.describeMoment(moment) : this.#noteOf(state)}`;
  }

  /** @param {Moment} moment */
  describeMoment(moment) {
    const rows = this.#rowsOf(moment).map(({ label, words }) => `${label}: ${words.spoken}`);
    return [describeCost(moment), ...rows, winWasThere(moment.line.length)].join(" ");
  }

  /**
   * A short screen has room only for the short label.
   * @param {boolean} isWatching
   */
  #labelWatch(isWatching) {
    const [long, short] = isWatching
      ? [gettext("Back to your line"), gettext("Your line")]
      : [gettext("Watch the better line"), gettext("Watch")];
    setAttribute(this.#watch, "aria-label", long);
    setText(find(".long", this.#watch), long);
    setText(find(".short", this.#watch), short);
  }

  /** @param {State} state */
  #verdictOf({ stage, review }) {
    if (stage === "working") return gettext("Looking for shorter wins…");
    if (stage === "failed") return gettext("The review could not be finished.");
    const [shortest] = review.lengths;
    const own = this.#line.length;
    return shortest < own
      ? gettext("You won in %(own)s. A win in %(shortest)s was there.", { own, shortest })
      : gettext("You won in %(own)s. No shorter win was found.", { own });
  }

  /** @param {State} state */
  #noteOf({ stage, review: { lengths }, count }) {
    const own = this.#line.length;
    if (stage === "failed") {
      return gettext("The search stopped, perhaps for lack of memory. Your game is untouched.");
    }
    if (stage === "working" && lengths[0] === own) {
      return gettext("The search runs on this device, and sees the face-down cards.");
    }
    if (lengths[0] === own) {
      return own > this.#par
        ? gettext(
            "Nothing to improve, as far as this search sees. Par shows that a win in %(par)s exists.",
            { par: this.#par },
          )
        : gettext("Nothing to improve, as far as this search sees. Well played!");
    }
    if (lengths[count] === own)
      return gettext("From here on, no shorter win was found than yours.");
    const here = gettext("From here, a win in %(length)s was there.", { length: lengths[count] });
    const cost = lengths[count + 1] - lengths[count];
    // While the search goes on, a rise may yet move to another move.
    if (!cost || stage === "working") return here;
    return `${here} ${ngettext("Your next move cost 1 move.", "Your next move cost %(count)s moves.", cost)}`;
  }

  /** @param {Moment} moment */
  #rowsOf({ number, line }) {
    return [
      { kind: "played", label: gettext("Played"), words: wordsFor([this.#line[number - 1]]) },
      { kind: "better", label: gettext("Better"), words: wordsFor(line.slice(number - 1)) },
    ];
  }

  /** @param {Moment} moment */
  #compare(moment) {
    const description = this.describeMoment(moment);
    if (this.#compared === description) return;
    this.#compared = description;
    const rows = this.#rowsOf(moment).flatMap(({ kind, label, words }) => {
      const shown = element("span", "", ...words.shown);
      shown.setAttribute("aria-hidden", "true");
      const spoken = element("span", "visually-hidden", words.spoken);
      return [element("dt", kind, label), element("dd", "", shown, spoken)];
    });
    this.#comparison.replaceChildren(
      ...rows,
      element("dd", "outcome", winWasThere(moment.line.length)),
    );
  }
}

/** @param {number} length */
const winWasThere = (length) => gettext("A win in %(length)s was there.", { length });

/** @param {Moment} moment */
const describeCost = ({ number, cost }) =>
  ngettext("Move %(number)s cost %(count)s move.", "Move %(number)s cost %(count)s moves.", cost, {
    number,
  });
