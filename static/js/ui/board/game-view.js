/** @import { Move } from "../../klondike/notation.js" */
/** @import { Change, Game } from "../../play/game.js" */
/** @import { Board, Scene } from "./board.js" */
import { isDraw, parseCardMove } from "../../klondike/notation.js";
import { Emitter } from "../../play/emitter.js";
import { runFrom } from "../../play/piles.js";
import { prefersReducedMotion, setAttribute } from "../shared/dom.js";
import { showKeepingFocus } from "./labels.js";

const RUN_STEP_MS = 45;
const LONGEST_RUN_MS = 1800;

/**
 * Where a move begins and ends, as the board points at it.
 * @param {Move} move
 * @returns {NonNullable<Scene["hint"]>}
 */
export function pointerTo(move) {
  if (isDraw(move)) return { from: "stock", to: "waste" };
  const { card, column } = parseCardMove(move);
  return { from: card, to: column === null ? card[1] : String(column + 1) };
}

/**
 * Sets the attributes by which other programs read the board.
 * @param {Board} board
 * @param {{ count: number, isWon: boolean }} session
 */
export function declareState({ root }, { count, isWon }) {
  setAttribute(root, "data-moves", String(count));
  setAttribute(root, "data-state", isWon ? "won" : "playing");
}

/**
 * Keeps the board showing the game. `shown` is emitted once it does, which after a run of moves
 * is later than the game's own `change`. The rest of the page follows that event.
 * @extends {Emitter<{ shown: Change | undefined }>}
 */
export class GameView extends Emitter {
  /** While another line is on the board, the game is neither drawn nor played. */
  isLent = false;
  /** Whether the board shows the game, and has come to its win. */
  showsWin;
  #game;
  #runTimer = 0;

  /**
   * @param {Game} game
   * @param {Board} board It already shows the game.
   */
  constructor(game, board) {
    super();
    this.#game = game;
    this.board = board;
    this.showsWin = game.session.isWon;
    game.on("change", (change) => this.#follow(change));
    game.on("select", () => this.#runTimer || this.#draw());
    game.on("hint", (hint) => this.#draw(hint && hint !== "finish" ? hint.move : undefined));
    declareState(board, game.session);
  }

  /** @param {boolean} isLent */
  lend(isLent) {
    this.isLent = isLent;
    this.#settle();
  }

  /**
   * The game has made a run of moves at once, and has saved them. This shows them in turn.
   * @param {Change} change
   */
  #follow(change) {
    const isRun = change.cause === "finish" || change.cause === "redo-all";
    const isAnimated = isRun && !prefersReducedMotion();
    const positions = isAnimated ? this.#game.session.positionsSince(change.start) : [];
    const stepMs = Math.min(RUN_STEP_MS, LONGEST_RUN_MS / positions.length);
    const step = () => {
      clearTimeout(this.#runTimer);
      const position = positions.shift();
      if (!position) return this.#settle(change);
      showKeepingFocus(this.board, { position });
      this.#runTimer = window.setTimeout(step, stepMs);
    };
    step();
  }

  /** @param {Change} [change] */
  #settle(change) {
    clearTimeout(this.#runTimer);
    this.#runTimer = 0;
    this.showsWin = this.#game.session.isWon && !this.isLent;
    this.#draw();
    if (!this.isLent) declareState(this.board, this.#game.session);
    this.emit("shown", change);
  }

  /** @param {Move} [hinted] */
  #draw(hinted) {
    if (this.isLent) return;
    const { selected, session } = this.#game;
    const { position } = session;
    showKeepingFocus(this.board, {
      position,
      selected: selected ? runFrom(position, selected) : [],
      hint: hinted ? pointerTo(hinted) : undefined,
    });
  }
}
