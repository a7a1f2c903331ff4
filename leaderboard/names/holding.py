"""A doubtful name waits for one verdict, wherever its player uses it."""

from datetime import date

from leaderboard.models import HeldName, Player
from leaderboard.names.judging import is_held


def hold(player: Player, name: str, day: date, *, of_circle: bool = False) -> bool:
    """Whether others may not see this new name. For a doubtful one, lock the player first."""
    if not is_held(name):
        return False
    theirs = HeldName.objects.filter(player=player, name=name)
    if of_circle and not is_held(name, of_circle=True):
        return theirs.filter(verdict=HeldName.Verdict.DECLINED).exists()
    held, _is_new = theirs.get_or_create(player=player, name=name, defaults={"day": day})
    return held.verdict != HeldName.Verdict.PASSED
