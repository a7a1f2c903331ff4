/** @import { Move } from "../klondike/notation.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */
import { carryOver } from "./carry.js";
import { Emitter } from "./emitter.js";

/**
 * Keeps the rest of an old win ahead of a game that set out from it. `blocked` is emitted when
 * the player comes to the end of what is ahead, with the old move that no longer works.
 * @extends {Emitter<{ blocked: { move?: Move } }>}
 */
export class Shortener extends Emitter {
  #game;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#game = game;
    game.afterMove = carry;
    game.on("nothing-ahead", () => this.#reportBlock());
  }

  /** Gives up the old move that no longer works, and plays on from the next. */
  skip() {
    const { shortening } = this.#game.session;
    const blocked = restOf(this.#game.session)?.blocked;
    if (!shortening || !blocked) return;
    const isDone = this.#game.edit("redo-all", (session) => {
      session.shortening = { ...shortening, skipped: [...shortening.skipped, blocked.index] };
      carry(session);
      session.redoAll();
    });
    if (isDone) this.#reportBlock();
  }

  #reportBlock() {
    const { session } = this.#game;
    const rest = !session.isWon && restOf(session);
    if (rest) this.emit("blocked", { move: rest.blocked?.move });
  }
}

/** @param {Session} session */
const restOf = ({ shortening, deal, moves }) => shortening && carryOver(deal, shortening, moves);

/** @param {Session} session */
function carry(session) {
  const rest = restOf(session);
  if (rest) session.setAhead(rest.moves);
}
