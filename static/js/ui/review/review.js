/** @import { Move } from "../../klondike/notation.js" */
/** @import { Moment, Review } from "../../search/review/findings.js" */
/** @import { App } from "../board/context.js" */
/** @import { State } from "./panel.js" */
import { reviewLine } from "../../search/client.js";
import { setAttribute } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { gettext } from "../shared/text.js";
import { Viewer } from "../viewer/viewer.js";
import { Arrows } from "./arrows.js";
import { Graph } from "./graph.js";
import { Panel } from "./panel.js";

/**
 * @param {App} app
 * @param {readonly Move[]} line A won challenge of a closed day.
 */
export const openReview = (app, line) => new ReviewView(app, line).search();

/** Holds what the search has found, and keeps the panel, the graph and the board showing it. */
class ReviewView {
  #app;
  #line;
  #viewer;
  #panel;
  #graph;
  #arrows;
  /** @type {State["stage"]} */
  #stage = "working";
  /** @type {Review} */
  #review;
  /**
   * The moment whose better line is on the slider. Later findings do not take it away.
   * @type {Moment | undefined}
   */
  #watched;

  /**
   * @param {App} app
   * @param {readonly Move[]} line
   */
  constructor(app, line) {
    this.#app = app;
    this.#line = line;
    this.#review = { lengths: Array(line.length + 1).fill(line.length), moments: [] };
    this.#viewer = new Viewer(app, "review", gettext("Review"));
    const { timeline, signal, panel } = this.#viewer;
    this.#graph = new Graph(timeline, app.deal.par);
    this.#arrows = new Arrows(app.view.board, signal);
    this.#panel = new Panel(line, app.deal.par, {
      choose: (number) => this.#choose(number),
      toggleWatching: () => this.#toggleWatching(),
      retry: () => this.search(),
    });
    panel.append(this.#panel.element);
    timeline.on("step", () => this.#followSlider());
    this.#showLine(this.#viewer.entry.kept.count ?? 0);
  }

  async search() {
    const { page, deal } = this.#app;
    const { signal, timeline } = this.#viewer;
    this.#update("working");
    try {
      const review = await reviewLine({
        ...deal,
        workerUrl: page.searchWorker,
        moves: this.#line,
        signal,
        onProgress: (soFar) => this.#update("working", soFar),
      });
      this.#update("done", review);
      // Someone who has begun to look around is left where they are.
      const [costliest] = review.moments;
      if (costliest && !timeline.count && !this.#watched) this.#showLine(costliest.number - 1);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.#update("failed");
    }
    announce(this.#panel.describe(this.#state));
  }

  /** @returns {State} */
  get #state() {
    const { count } = this.#viewer.timeline;
    const review = this.#review;
    const moment = this.#watched ?? review.moments.find(({ number }) => number === count + 1);
    return { stage: this.#stage, review, count, moment, isWatching: Boolean(this.#watched) };
  }

  /**
   * @param {State["stage"]} stage
   * @param {Review} review
   */
  #update(stage, review = this.#review) {
    this.#stage = stage;
    this.#review = review;
    this.#viewer.element.dataset.review = stage === "working" ? "working" : "done";
    this.#graph.draw(review, this.#watched);
    this.#followSlider();
  }

  /** @param {number} number */
  #choose(number) {
    this.#showLine(number - 1);
    const { moment } = this.#state;
    if (moment) announce(this.#panel.describeMoment(moment));
  }

  #toggleWatching() {
    const { moment, isWatching } = this.#state;
    if (!moment) return;
    if (isWatching) return this.#choose(moment.number);
    this.#showLine(moment.number - 1, moment);
    this.#viewer.timeline.play();
  }

  /**
   * @param {number} count
   * @param {Moment} [watched] With none, it is the player's own line.
   */
  #showLine(count, watched) {
    this.#watched = watched;
    this.#viewer.isBorrowed = Boolean(watched);
    this.#graph.draw(this.#review, watched);
    this.#viewer.timeline.show(watched?.line ?? this.#line, count);
  }

  #followSlider() {
    const { timeline, element } = this.#viewer;
    const state = this.#state;
    const { moment, count } = state;
    const hadFocus = element.matches(":focus-within");
    this.#panel.draw(state);
    // If the focused button is removed, the focus must go somewhere else.
    if (hadFocus && !element.querySelector(":focus:not([hidden])")) timeline.slider.focus();

    const moves = moment?.number === count + 1 ? this.#movesAt(moment) : undefined;
    timeline.pointAt(moves?.better);
    this.#arrows.show(moves);
    const where = gettext("Move %(count)s of %(total)s. Shortest win found: %(length)s moves.", {
      count,
      total: timeline.line.length,
      length: this.#graph.follow(),
    });
    setAttribute(timeline.slider, "aria-valuetext", where);
  }

  /** @param {Moment} moment */
  #movesAt({ number, line }) {
    return { played: this.#line[number - 1], better: line[number - 1] };
  }
}
