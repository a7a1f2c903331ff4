"""What a reviewer can do. Nothing here ranks a line that does not replay to a win."""

from django.db import transaction
from django.utils.translation import gettext as _

from game.klondike.replay import replay
from leaderboard.faults import explain_fault
from leaderboard.models import RejectedReplay, Restriction, Result
from leaderboard.players import Player
from leaderboard.refusals import Refusal
from leaderboard.submit import Post, deal_or_refusal, rank_win


def mark_reviewed(row: Result | RejectedReplay) -> bool:
    """Like the others, returns whether anything changed."""
    # By its line too: a better one that has arrived since has not been looked at.
    waiting = type(row).objects.filter(pk=row.pk, line_hash=row.line_hash, reviewed=False)
    return bool(waiting.update(reviewed=True))


def remove(result: Result) -> bool:
    ranked = Result.objects.filter(pk=result.pk, removed=False)
    return bool(ranked.update(removed=True, reviewed=True))


def restore(result: Result) -> bool:
    """Puts it back in its old place. Where its player has deleted it, they may post again."""
    removed = Result.objects.filter(pk=result.pk, removed=True)
    restored = removed.filter(erased=False).update(removed=False)
    lifted, _by_model = removed.filter(erased=True).delete()
    return bool(restored or lifted)


@transaction.atomic
def restrict(player: Player, measure: str, *, imposed: bool, note: str = "") -> bool:
    """Imposes or lifts `blocked` or `name_hidden`. A player with neither has no row."""
    restriction, _created = Restriction.objects.select_for_update().get_or_create(player=player)
    changed = getattr(restriction, measure) is not imposed
    setattr(restriction, measure, imposed)
    if restriction.blocked or restriction.name_hidden:
        restriction.save()
    else:
        restriction.delete()
    return changed


@transaction.atomic
def replay_again(rejected: RejectedReplay) -> str:
    """Judges the line by today's rules, as of its arrival. Returns what came of it, in words."""
    try:
        deal = deal_or_refusal(rejected.day)
    except Refusal as refusal:
        return refusal.message
    verdict = replay(deal.position(), rejected.moves)
    if verdict.fault:
        explanation = explain_fault(verdict.fault, verdict.move_number)
        return _("It still fails. %(explanation)s") % {"explanation": explanation}

    mark_reviewed(rejected)
    best = Result.objects.filter(player=rejected.player, day=rejected.day)
    # A name that the player has given since is the newer one.
    post = Post(rejected.player, rejected.day, rejected.moves, None if best else rejected.name)
    try:
        outcome = rank_win(post, deal, rejected.arrived_at)
    except Refusal:
        return _("It wins now, but its player is blocked or their result was removed.")
    if outcome.status == "late":
        return _("It wins now, but it arrived after the day had closed.")
    if outcome.status == "ranked":
        return _("It wins now, and has rank %(rank)s.") % {"rank": outcome.rank}
    reached_later = best.filter(move_count=outcome.move_count, reached_at__gt=rejected.arrived_at)
    reached_later.update(reached_at=rejected.arrived_at)
    return _("It wins now, but its player already has a result that is as short.")
