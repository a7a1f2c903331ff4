/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Tap } from "../../play/selection.js" */
/** @import { Judgement } from "../../search/review/attempt.js" */
/** @import { Moment } from "../../search/review/method.js" */
/** @import { Scene } from "../board/board.js" */
import { legalMoves, play } from "../../klondike/rules.js";
import { Emitter } from "../../play/emitter.js";
import { runFrom } from "../../play/piles.js";
import { resolveTap, tapByKey } from "../../play/selection.js";
import { pileOfKey } from "../controls/keyboard.js";
import { tapOn } from "../controls/taps.js";
import { gettext } from "../shared/text.js";
import { describeMoveAt } from "./words.js";

/**
 * "Find the better move": takes moves at a moment until one is as good as the review's. It
 * touches no game.
 * @extends {Emitter<{ change: void, solved: Judgement }>}
 */
export class Trial extends Emitter {
  /** What there is to say, just now. */
  remark = gettext("Find a better move than the one that you played.");
  /**
   * The moves that fell short, by their words.
   * @type {Set<string>}
   */
  ruledOut = new Set();
  /** @type {Card | undefined} */
  #selected;
  /** @type {Move | undefined} */
  #pending;
  #played;
  #judge;
  #ended = new AbortController();

  /**
   * @param {Moment} moment
   * @param {Position} position
   * @param {Move} played
   * @param {(tried: Move, signal: AbortSignal) => Promise<Judgement>} judge
   */
  constructor(moment, position, played, judge) {
    super();
    this.moment = moment;
    this.#played = describeMoveAt(position, played);
    this.#judge = judge;
    this.position = position;
    /** The other moves, by their words, which makes one of those to two empty columns. */
    this.options = new Map(
      legalMoves(position).map((move) => [describeMoveAt(position, move), move]),
    );
    this.options.delete(this.#played);
  }

  get isJudging() {
    return Boolean(this.#pending);
  }

  /** @returns {Scene} */
  get scene() {
    const { position } = this;
    if (this.#pending) return { position: play(position, this.#pending) };
    return { position, selected: this.#selected ? runFrom(position, this.#selected) : [] };
  }

  /** @param {Tap | undefined} tap */
  tap(tap) {
    if (this.#pending) return;
    const { move, selected } = tap ? resolveTap(this.position, this.#selected, tap) : {};
    this.#selected = selected;
    if (move) this.try(move);
    else this.emit("change", undefined);
  }

  /**
   * The keys that move a card in a game do so here.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { code, target } = event;
    const pile = { KeyD: "stock", KeyF: this.#selected?.[1] }[code] ?? pileOfKey(code);
    const isTap = ["Enter", "NumpadEnter", "Space"].includes(code);
    const tap = pile ? tapByKey(this.position, this.#selected, pile) : isTap && tapOn(target);
    if (!tap) return;
    event.preventDefault();
    this.tap(tap);
  }

  /** @param {Move} move */
  async try(move) {
    if (this.#pending) return;
    const words = describeMoveAt(this.position, move);
    if (words === this.#played) return this.#say(gettext("That is the move that you played."));
    this.#say(gettext("Checking…"), move);
    try {
      const judgement = await this.#judge(move, this.#ended.signal);
      if (judgement.verdict !== "worse") return this.emit("solved", judgement);
      this.ruledOut.add(words);
      this.#say(describeShortfall(judgement, this.moment));
    } catch (error) {
      if (this.#ended.signal.aborted) return;
      console.warn(error);
      this.#say(gettext("That move could not be checked. Please try again."));
    }
  }

  end() {
    this.#ended.abort();
  }

  /**
   * @param {string} remark
   * @param {Move} [pending]
   */
  #say(remark, pending) {
    [this.remark, this.#pending, this.#selected] = [remark, pending, undefined];
    this.emit("change", undefined);
  }
}

/**
 * @param {Judgement} judgement
 * @param {Moment} moment
 */
const describeShortfall = ({ line }, moment) =>
  line
    ? gettext("Not quite: that leads to %(length)s, and %(best)s is there. Try another.", {
        length: line.length,
        best: moment.line.length,
      })
    : gettext("No win was found after that. Try another.");
