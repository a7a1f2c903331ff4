"""Everything that the board's script says. `{name}` is filled in there; `_one` is a singular."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def board_words() -> dict[str, str]:
    return _names() | _moves() | _refusals() | _hints() | _game() | _fork() | _result()


def _names() -> dict[str, str]:
    return {
        "card": _("{rank} of {suit}"),
        "rank_A": _("ace"),
        "rank_J": _("jack"),
        "rank_Q": _("queen"),
        "rank_K": _("king"),
        "suit_S": _("spades"),
        "suit_H": _("hearts"),
        "suit_D": _("diamonds"),
        "suit_C": _("clubs"),
        "stock": _("Stock"),
        "waste": _("Waste"),
        "foundation": _("Foundation of {suit}"),
        "column": _("Column {number}"),
        "empty": _("empty"),
        "cards": _("{count} cards"),
        "cards_one": _("1 card"),
        "face_down": _("{count} face down"),
        "draw": pgettext("button", "Draw"),
        "recycle": pgettext("button", "Turn over"),
    }


def _moves() -> dict[str, str]:
    return {
        "lifted": _("Lifted {cards}."),
        "put_down": _("Put down."),
        "drew": _("Drew {card}."),
        "recycled": _("Turned the waste over."),
        "to_column": _("{card} to column {number}."),
        "to_foundation": _("{card} to its foundation."),
        "turned_up": _("Turned up {card}."),
        "undone": _("Undone: {move}"),
        "redone": _("Redone: {move}"),
        "finished": _("All the cards went up."),
        "restarted": _("Back at the deal."),
    }


def _refusals() -> dict[str, str]:
    return {
        "no_stock": _("No cards are left to draw."),
        "nothing_there": _("Tap a card first, then where it should go."),
        "still_face_down": _("That card turns up once it is uncovered."),
        "king_only": _("Only a king starts an empty column."),
        "same_colour": _("Red and black must alternate."),
        "wrong_rank": _("It needs a card one rank higher."),
        "king_on_card": _("A king goes only to an empty column."),
        "not_waste": _("Only drawn cards go there."),
        "covered": _("Cards go up one at a time."),
        "already_up": _("That card is already on its foundation."),
        "not_next": _("The {card} has to go up first."),
        "no_dragging": _("No need to drag: tap a card, then tap where it goes."),
    }


def _hints() -> dict[str, str]:
    return {
        "hint_uncover": _("That uncovers a card."),
        "hint_split": _("That frees the card under it."),
        "hint_empty_column": _("That makes room for a king."),
        "hint_take_down": _("It is needed as a landing place."),
        "hint_draw": _("Draw: a card further on can be played."),
        "hint_recycle": _("Turn the waste over: a card in it can be played."),
        "hint_none": _(
            "The hint has nothing more to suggest. An earlier move may open another way."
        ),
        "undo": _("Undo"),
        "restart": _("Restart"),
        "fork": _("Back to the fork"),
    }


def _game() -> dict[str, str]:
    return {
        "close": _("Close"),
        "keep_playing": _("Keep playing"),
        "ask_restart": _("Restart this deal? Your moves so far will be lost."),
        "ask_unposted": _("This win has not been posted. Restart all the same?"),
        "ask_challenge": _("A challenge starts from the deal. Restart as a challenge?"),
        "challenge_on": _("Challenge on: win in as few moves as you can."),
        "challenge_off": _("Challenge off: this is an ordinary game now."),
        "count_and_par": _("{count} · par {par}"),
        "finish_adds": _("+{count} moves"),
        "finish_adds_one": _("+1 move"),
        "no_vibration": _("This device cannot vibrate."),
        "vibration_missing": _("No vibration"),
        "one_tap_on": _("A card with just one useful place now goes there at once."),
        "bad_save": _("The saved game could not be read, so the deal starts afresh."),
        "cannot_save": _("This browser cannot save the game. You can play on until you leave."),
        "followed": _("Caught up with your game in another tab."),
        "not_loaded": _("That could not be loaded. Check the connection and reload."),
        "next_deal": _("Next deal: {time}"),
        "next_deal_midnight": _("Next deal: midnight"),
        "new_deal": _("A new day’s deal is ready."),
        "open_new_deal": _("Open it"),
        "day_to_come": _("This day has not come yet. A new deal opens at midnight in Seoul."),
        "day_unverified": _(
            "No deal could be verified as winnable for this day, so there is no game."
        ),
        "day_unknown": _("This device has no deal for this day. Connect and try again."),
        "watch_step": _("Move {number} of {count}"),
        "watch_play": pgettext("a recording", "Play"),
        "watch_pause": _("Pause"),
    }


def _fork() -> dict[str, str]:
    return {
        "fork_searching": _("Looking for a way to win…"),
        "fork_winnable": _("This can still be won."),
        "fork_rewind": _("It cannot be won from here. Go back {count} moves?"),
        "fork_rewind_one": _("It cannot be won from here. Go back one move?"),
        "fork_unknown": _("It could not tell whether this can be won."),
        "fork_offer": _("{count} moves ago it could. Go back there?"),
        "fork_offer_one": _("One move ago it could. Go back there?"),
        "go_back": _("Go back"),
        "went_back": _("Back where it can be won. Redo goes forward again."),
    }


def _result() -> dict[str, str]:
    return {
        "place": _("#{rank}"),
        "of_players": _("of {count} players"),
        "of_players_one": _("the only one so far"),
        "would_be": _("had it been in time"),
        "kept": _("Your best of {best} moves stands."),
        "late": _("This day’s ranking has closed, so the win is not listed."),
        "sending": _("Sending…"),
        "waiting": _(
            "It could not be sent just now. It waits on this device and will go by itself."
        ),
        "sent_later": _("Your win of {day} has been posted: #{rank}."),
        "late_later": _("Your win of {day} arrived after the ranking had closed."),
        "refused_later": _("Your win of {day} was not posted. {reason}"),
        "unposted_later": _("Your win of {day} has not been posted yet."),
        "choose_name": _("Choose a name"),
        "no_name": _("No name"),
        "histogram": _("Players by move count. Yours is {count}; par is {par}."),
        "par_mark": _("par {par}"),
        "ask_delete": _("Delete your result of this day from the ranking?"),
        "delete": _("Delete"),
        "cancel": _("Cancel"),
        "deleted": _("Your result has been deleted."),
        "not_deleted": _("It could not be deleted just now. Please try again."),
        "share_title": _("Haru Solitaire, {day}"),
        "share_won": _("I brought every card home."),
        "share_count": _("Won in {count} moves (par {par})"),
        "share_rank": _("#{rank} of {count}"),
        "copy_this": _("Copy this to share it"),
        "copied": _("Copied. Paste it wherever you like."),
    }
