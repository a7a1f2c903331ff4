/** Puts the game's events into words: all for a screen reader, and some for the eye too. */

/** @import { Change, Game } from "../../play/game.js" */
/** @import { Refusal } from "../../play/selection.js" */
import { runFrom } from "../../play/piles.js";
import { describeCard, describeMove } from "../board/describe.js";
import { announce, closeQuestion, notify, toast } from "../shared/notices.js";
import { gettext, ngettext } from "../shared/text.js";

/** @param {Game} game */
export function narrate(game) {
  game.on("select", ({ was, refusal }) => {
    const { selected, session } = game;
    const cards = selected && runFrom(session.position, selected).map(describeCard).join(", ");
    if (cards) announce(gettext("Selected %(cards)s.", { cards }));
    else if (was) announce(gettext("Nothing is selected."));
    toast(refusal && explain(refusal));
  });

  game.on("change", (change) => {
    closeQuestion();
    toast(change.cause === "catch-up" ? gettext("Caught up with your latest moves.") : "");
    announce(describeChange(game, change));
  });

  game.on("unreadable", () => {
    notify(gettext("The saved game could not be read, so the deal starts afresh."));
  });
  const stop = game.on("unsaved", () => {
    stop();
    notify(gettext("This browser cannot save the game. You can play on until you leave."));
  });
}

/**
 * @param {Game} game
 * @param {Change} change
 */
function describeChange({ session: { position } }, { cause, before, moves }) {
  const many = () => ngettext("1 move.", "%(count)s moves.", moves.length);
  const forwards = () => (moves.length === 1 ? describeMove(moves[0], before, position) : many());
  const backwards = () => (moves.length === 1 ? describeMove(moves[0], position, before) : many());
  switch (cause) {
    case "move":
      return forwards();
    case "undo":
      return gettext("Undone: %(move)s", { move: backwards() });
    case "redo":
    case "redo-all":
      return gettext("Redone: %(move)s", { move: forwards() });
    case "finish":
      return gettext("All the cards went up.");
    case "restart":
      return gettext("Back at the deal.");
    default:
      return "";
  }
}

/** @param {Refusal} refusal */
const explain = ({ why, card }) =>
  ({
    no_stock: gettext("No cards are left to draw."),
    nothing_there: gettext("Tap a card first, then where it should go."),
    still_face_down: gettext("That card turns up once it is uncovered."),
    king_only: gettext("Only a king starts an empty column."),
    same_colour: gettext("Red and black must alternate."),
    wrong_rank: gettext("It needs a card one rank higher."),
    king_on_card: gettext("A king goes only to an empty column."),
    not_waste: gettext("Only drawn cards go there."),
    covered: gettext("Cards go up one at a time."),
    already_up: gettext("That card is already on its foundation."),
    not_next: card && gettext("The %(card)s has to go up first.", { card: describeCard(card) }),
  })[why];
