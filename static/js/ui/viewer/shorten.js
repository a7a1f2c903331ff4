/** @import { Move } from "../../klondike/notation.js" */
/** @import { App } from "../board/context.js" */
/** @import { Mark } from "./move-list.js" */
import { isDraw } from "../../klondike/notation.js";
import { stopsIn } from "../../play/detours.js";
import { Draft } from "../../play/draft.js";
import { announce, ask } from "../shared/notices.js";
import { gettext, ngettext, pgettext } from "../shared/text.js";
import { DraftPanel } from "./draft-panel.js";
import { Viewer } from "./viewer.js";

/**
 * @param {App} app
 * @param {readonly Move[]} best
 */
export const openShortening = (app, best) => new ShortenView(app, best);

/** The best win on the slider, where moves can be dropped from it before anything is played. */
class ShortenView {
  #viewer;
  #panel;
  #best;
  /**
   * Each move that was dropped, with the line that this left.
   * @type {{ number: number, draft: Draft }[]}
   */
  #drops = [];
  /** @type {Mark[]} */
  #marks = [];

  /**
   * @param {App} app
   * @param {readonly Move[]} best
   */
  constructor(app, best) {
    this.#best = new Draft(app.game.session.deal, best);
    this.#viewer = new Viewer(app, "shorten", gettext("Shorten"));
    const { timeline, panel, entry, element } = this.#viewer;
    this.#panel = new DraftPanel(best.length, {
      drop: () => this.#drop(),
      undo: () => this.#undo(),
      play: () => this.#play(this.#draft),
    });
    element.classList.add("shortening");
    panel.append(this.#panel.element);
    timeline.on("step", () => this.#followSlider());
    timeline.on("chosen", () => announce(this.#panel.choice));
    this.#viewer.onLeft = () => this.#offerUnplayed();
    this.#viewer.onKey = (event) => {
      if (event.code === "KeyP" && this.#drops.length) this.#play(this.#draft);
    };

    const { count = 0, line, drops } = entry.kept;
    if (line === String(best)) for (const number of drops) this.#leaveOut(number);
    this.#show(count);
  }

  get #draft() {
    return this.#drops.at(-1)?.draft ?? this.#best;
  }

  /** @param {number} number */
  #leaveOut(number) {
    const draft = this.#draft.without(number);
    return draft && this.#drops.push({ number, draft });
  }

  #drop() {
    const { count } = this.#viewer.timeline;
    if (!this.#leaveOut(count + 1)) return;
    this.#show(count);
    announce(`${gettext("Dropped.")} ${this.#panel.total}`);
  }

  #undo() {
    const undone = this.#drops.pop();
    if (!undone) return;
    this.#show(undone.number - 1);
    announce(`${gettext("Put back.")} ${this.#panel.total}`);
    if (!this.#drops.length) this.#viewer.timeline.slider.focus();
  }

  /** @param {Draft} draft */
  #play({ line, shortening }) {
    const parting = line.findIndex((move, index) => move !== this.#best.line[index]);
    this.#viewer.resume(line, parting < 0 ? line.length : parting, { shortening, isToEnd: true });
  }

  /** A shorter win that was found is not lost to a tap on Close, or to Back. */
  #offerUnplayed() {
    const [shortest] = [this.#best, ...this.#drops.map(({ draft }) => draft)]
      .filter(({ projection }) => projection.total)
      .sort((one, other) => one.line.length - other.line.length);
    if (shortest === this.#best) return;
    const text = gettext("You found a win in %(total)s. It counts once it has been played.", {
      total: shortest.line.length,
    });
    const play = { label: gettext("Play it"), run: () => this.#play(shortest), isConfirm: true };
    ask(text, [play], { decline: gettext("Let it go") });
  }

  /** @param {number} count */
  #show(count) {
    const { timeline, entry } = this.#viewer;
    const draft = this.#draft;
    this.#marks = marksOf(draft);
    this.#viewer.shortening = draft.shortening;
    this.#panel.showTotal(draft.projection, this.#drops.length > 0);
    timeline.show(draft.line, count);
    timeline.list.mark(this.#marks);
    const drops = this.#drops.map(({ number }) => number);
    entry.keep({ line: String(this.#best.line), drops }, { isUrgent: true });
  }

  #followSlider() {
    const { timeline } = this.#viewer;
    const number = timeline.count + 1;
    const move = timeline.line[number - 1];
    const mark = this.#marks.find(({ first, last = first }) => first <= number && number <= last);
    if (move && !isDraw(move)) timeline.pointAt(move);
    this.#panel.showChoice({
      projection: this.#draft.projection,
      without: this.#draft.without(number)?.projection,
      areDraws: isDraw(move),
      remark: mark?.label,
    });
  }
}

/**
 * @param {Draft} draft
 * @returns {Mark[]}
 */
const marksOf = ({ line, loops }) => [
  ...loops.map(({ first, last }) => ({
    first,
    last,
    kind: "loop",
    badge: pgettext("a mark on moves", "loop"),
    label: ngettext(
      "This move ends where it began.",
      "These %(count)s moves end where they began.",
      last - first + 1,
    ),
  })),
  ...stopsIn(line).map((first) => ({
    first,
    kind: "stop",
    badge: pgettext("a mark on a move", "stop"),
    label: gettext("The card stops here on its way."),
  })),
];
