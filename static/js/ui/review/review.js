/** @import { Move } from "../../klondike/notation.js" */
/** @import { Judgement } from "../../search/review/attempt.js" */
/** @import { Moment, Review } from "../../search/review/method.js" */
/** @import { App } from "../board/context.js" */
/** @import { State } from "./panel.js" */
import { judgeAttempt, reviewLine } from "../../search/client.js";
import { listenForTaps } from "../controls/taps.js";
import { setAttribute } from "../shared/dom.js";
import { announce } from "../shared/notices.js";
import { gettext } from "../shared/text.js";
import { Viewer } from "../viewer/viewer.js";
import { Graph } from "./graph.js";
import { badgeOf } from "./moments.js";
import { Overlay } from "./overlay.js";
import { Panel, describe, verdictOf } from "./panel.js";
import { Trial } from "./trial.js";
import { describeCost } from "./words.js";

/** @typedef {{ best: readonly Move[], first?: readonly Move[] }} Wins */

/** @type {ReviewView | undefined} */
let latest;

/**
 * @param {App} app
 * @param {Wins} wins Won challenges of a closed day.
 */
export function openReview(app, wins) {
  if (!latest) {
    listenForTaps(app.view.board.root, {
      onTap: (tap) => latest?.trial?.tap(tap),
      onDrag() {},
      onDoubleTap() {},
    });
  }
  latest = new ReviewView(app, wins);
}

/** Holds what the search has found, and keeps the panel, the graph and the board showing it. */
class ReviewView {
  /** @type {Trial | undefined} */
  trial;
  #app;
  #wins;
  #viewer;
  #panel;
  #graph;
  #overlay;
  /** @type {readonly Move[]} */
  #line = [];
  #searching = new AbortController();
  /** @type {State["stage"]} */
  #stage = "working";
  /** @type {Review} */
  #review = { lengths: [], moments: [] };
  /**
   * The moment whose better line is on the slider. Later findings do not take it away.
   * @type {Moment | undefined}
   */
  #watched;
  /** @type {Set<number>} */
  #solved = new Set();
  // These last until the slider moves.
  #showsCards = false;
  #praise = "";

  /**
   * @param {App} app
   * @param {Wins} wins
   */
  constructor(app, wins) {
    this.#app = app;
    this.#wins = wins;
    this.#viewer = new Viewer(app, "review", gettext("Review"));
    const { timeline, signal, panel, entry } = this.#viewer;
    this.#graph = new Graph(timeline, app.deal.par);
    this.#overlay = new Overlay(app.view.board, signal);
    this.#panel = new Panel((number) => this.#choose(number), {
      "try-moment": () => this.#beginTrial(),
      "show-answer": () => this.#choose(timeline.count + 1),
      "show-cards": () => this.#toggleCards(),
      "watch-better": () => this.#toggleWatching(),
      "other-win": () => this.#open(this.#line === wins.best),
      "review-again": () => this.#search(),
    });
    panel.append(this.#panel.element);
    this.#viewer.onKey = (event) => this.trial?.press(event);
    timeline.on("step", () => {
      this.#endTrial();
      [this.#showsCards, this.#praise] = [false, ""];
      this.#draw();
    });
    signal.addEventListener("abort", () => {
      this.#endTrial();
      this.#searching.abort();
    });
    const { isFirst, count, watched } = entry.kept;
    this.#open(isFirst, count, watched);
  }

  /**
   * @param {boolean} isFirst
   * @param {number} count
   * @param {Moment} [watched]
   */
  #open(isFirst, count = 0, watched = undefined) {
    const line = (isFirst && this.#wins.first) || this.#wins.best;
    this.#line = line;
    this.#review = { lengths: Array(line.length + 1).fill(line.length), moments: [] };
    this.#solved.clear();
    this.#viewer.entry.keep({ isFirst });
    this.#showLine(count, watched);
    this.#search();
  }

  get #request() {
    const { page, deal } = this.#app;
    return { ...deal, workerUrl: page.searchWorker, moves: this.#line };
  }

  async #search() {
    const { player, deal } = this.#app;
    this.#searching.abort();
    const { signal } = (this.#searching = new AbortController());
    this.#update("working");
    try {
      const review = await reviewLine({
        ...this.#request,
        known: [...(player.results.of(deal.day).known ?? []), this.#wins.best],
        signal,
        onProgress: (soFar) => this.#update("working", soFar),
      });
      this.#update("done", review);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.#update("failed");
    }
    announce(`${verdictOf(this.#state)} ${describe(this.#state)}`);
  }

  /** @returns {State} */
  get #state() {
    const { count, positions } = this.#viewer.timeline;
    const [review, solved, praise] = [this.#review, this.#solved, this.#praise];
    const moment = this.#watched ?? review.moments.find(({ number }) => number === count + 1);
    const knowable = review.moments.filter(({ kind }) => kind === "knowable");
    const open = knowable.find(({ number }) => !solved.has(number));
    const here = this.#watched ? undefined : knowable.find((each) => each === moment);
    const made = (moment?.number ?? 0) - 1;
    const otherWin = this.#line === this.#wins.best ? "first" : "best";
    return {
      stage: this.#stage,
      review,
      par: this.#app.deal.par,
      count,
      moment,
      parting: moment && {
        position: positions[made],
        played: this.#line[made],
        better: moment.line[made],
      },
      trial: this.trial,
      praise,
      solved,
      toTry: moment && !praise ? here : open,
      isWatching: Boolean(this.#watched),
      showsCards: this.#showsCards,
      otherWin: this.#wins.first && otherWin,
    };
  }

  /**
   * @param {State["stage"]} stage
   * @param {Review} review
   */
  #update(stage, review = this.#review) {
    this.#stage = stage;
    this.#review = review;
    const hooks = { review: stage === "working" ? "working" : "done", shortest: review.lengths[0] };
    Object.assign(this.#viewer.element.dataset, hooks);
    this.#graph.draw(review, this.#watched);
    this.#markList();
    this.#draw();
  }

  /** @param {number} number */
  #choose(number) {
    this.#showLine(number - 1);
    announce(describe(this.#state));
  }

  #toggleCards() {
    this.#showsCards = !this.#showsCards;
    this.#draw();
    announce(describe(this.#state));
  }

  #toggleWatching() {
    const { moment, isWatching } = this.#state;
    if (!moment) return;
    if (isWatching) return this.#choose(moment.number);
    this.#showLine(moment.number - 1, moment);
    this.#viewer.timeline.play();
  }

  #beginTrial() {
    const { toTry: moment } = this.#state;
    if (!moment) return;
    const { number, line } = moment;
    this.#showLine(number - 1);
    const { position } = this.#viewer.timeline;
    const trial = new Trial(moment, position, this.#line[number - 1], (tried, signal) =>
      judgeAttempt({ ...this.#request, number, line, tried, signal }),
    );
    let said = trial.remark;
    trial.on("change", () => {
      this.#draw();
      if (trial.remark !== said) announce((said = trial.remark));
    });
    trial.on("solved", (judgement) => this.#finishTrial(moment, judgement));
    this.trial = trial;
    this.#draw();
    this.#panel.focusOptions();
    announce(describe(this.#state));
  }

  /**
   * @param {Moment} moment
   * @param {Judgement} judgement
   */
  #finishTrial(moment, { verdict, line }) {
    const { number } = moment;
    this.#solved.add(number);
    if (verdict === "as-good" && line) {
      // The reason is true of the review's line, and may not be of another.
      const reason = String(line) === String(moment.line) ? moment.reason : undefined;
      this.#showLine(number, { ...moment, line, reason });
      this.#praise = gettext("Well found! That keeps a win in %(length)s.", {
        length: line.length,
      });
    } else {
      this.#showLine(number - 1);
      this.#praise = gettext("Well found! From the cards on show, that is just as good.");
    }
    this.#draw();
    announce(describe(this.#state));
  }

  #endTrial() {
    this.trial?.end();
    this.trial = undefined;
  }

  /**
   * @param {number} count
   * @param {Moment} [watched] With none, it is the player's own line.
   */
  #showLine(count, watched) {
    this.#watched = watched;
    this.#viewer.isBorrowed = Boolean(watched);
    this.#viewer.entry.keep({ watched });
    this.#graph.draw(this.#review, watched);
    this.#viewer.timeline.show(watched?.line ?? this.#line, count);
    this.#markList();
  }

  #markList() {
    const moments = this.#watched ? [] : this.#review.moments;
    this.#viewer.timeline.list.mark(
      moments.map((moment) => ({
        first: moment.number,
        kind: moment.kind ?? "costly",
        badge: badgeOf(moment),
        label: describeCost(moment),
      })),
    );
  }

  #draw() {
    const { timeline, element } = this.#viewer;
    const state = this.#state;
    const hadFocus = element.matches(":focus-within");
    this.#panel.draw(state);
    const isBetween = !state.moment && state.count > 0 && state.stage !== "failed";
    element.classList.toggle("between-moments", isBetween);
    // If the focused button has gone, the focus must go somewhere else.
    const focused = element.querySelector(":focus");
    if (hadFocus && (!focused || focused.closest("[hidden]"))) timeline.slider.focus();

    this.#drawBoard(state);
    const where = gettext("Move %(count)s of %(total)s. Shortest win found: %(length)s moves.", {
      count: state.count,
      total: timeline.line.length,
      length: this.#graph.follow(),
    });
    setAttribute(timeline.slider, "aria-valuetext", where);
  }

  /** @param {State} state */
  #drawBoard({ moment, parting, count, trial, showsCards }) {
    const { played, better } = (moment?.number === count + 1 && parting) || {};
    if (trial) {
      this.#app.view.board.show({ ...trial.scene, isOpen: this.#viewer.timeline.isOpen });
      return this.#overlay.show({ played: trial.isJudging ? undefined : played });
    }
    this.#viewer.timeline.pointAt(better);
    const isLuck = moment?.kind === "hindsight";
    this.#overlay.show({ played, better, isLuck, cards: showsCards ? moment?.restsOn : [] });
  }
}
