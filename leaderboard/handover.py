"""When two players become one, what the review desk knows of either goes with them."""

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Subquery
from django.db.models.functions import Least

from leaderboard.models import Decision, RejectedReplay, Restriction
from leaderboard.players import Player


@transaction.atomic
def hand_over(source: Player, target: Player) -> None:
    """The source stays restricted too, or merging into a spare key would lift a block."""
    if source == target:
        return
    _move_rejected_lines(source, target)
    Decision.objects.filter(player=source).update(player=target)
    if theirs := Restriction.objects.filter(player=source).first():
        joint, _created = Restriction.objects.get_or_create(player=target)
        joint.blocked |= theirs.blocked
        joint.name_hidden |= theirs.name_hidden
        joint.save()


def _move_rejected_lines(source: Player, target: Player) -> None:
    """A line that both sent becomes one row, with the earlier arrival."""
    lines = RejectedReplay.objects
    same_line = lines.filter(day=OuterRef("day"), line_hash=OuterRef("line_hash"))
    of_source = same_line.filter(player=source)
    lines.filter(Exists(of_source), player=target).update(
        times=F("times") + Subquery(of_source.values("times")),
        arrived_at=Least("arrived_at", Subquery(of_source.values("arrived_at"))),
    )
    lines.filter(Exists(same_line.filter(player=target)), player=source).delete()
    lines.filter(player=source).update(player=target)
