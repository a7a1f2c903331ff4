"""A player's rejected lines of a day bear the name that the day would have, had they all won.

So a line that is ranked later is never published under a name that its player has given up. The
caller has locked the player.
"""

from collections import defaultdict
from datetime import date
from typing import Any

from django.db.models import Q

from game.days.calendar import closes_at
from game.klondike.rules import FEWEST_MOVES
from leaderboard.db import fetch_all
from leaderboard.models import Player, RejectedReplay, Result

# In SQL, since every win that is sent again waits for it.
_RENAME = """
    UPDATE leaderboard_rejectedreplay SET name = %(name)s
    WHERE player = %(player)s AND day = %(day)s AND name <> %(name)s RETURNING 1
"""


def rename_rejected_lines(player: Player, day: date, name: str) -> None:
    fetch_all(_RENAME, player=player, day=day, name=name)


def take_posted_name(player: Player, day: date, name: str | None, move_count: int) -> str:
    """The day's name after a post in time. As for a result, only a new best can go without one."""
    if not name:
        theirs = {"player": player, "day": day}
        lines, results = (
            list(model.objects.filter(**theirs).values_list("name", "move_count"))
            for model in (RejectedReplay, Result)
        )
        is_best = not any(FEWEST_MOVES <= count <= move_count for _, count in lines + results)
        if name is None or not is_best:
            return next((last for last, _ in lines + results), "")
    rename_rejected_lines(player, day, name)
    return name


def join_names(source: Player, target: Player) -> None:
    """Before their rows are joined. As for results, the better side's stays, unless it has none."""
    both = Q(player__in=[source, target])
    lines = RejectedReplay.objects.filter(both, move_count__gte=FEWEST_MOVES)
    sent = lines.values_list("day", "player", "name", "move_count", "arrived_at")
    in_time = [line for line in sent if line[-1] < closes_at(line[0])]
    results = Result.objects.filter(both, day__in={line[0] for line in in_time}, erased=False)
    ranked = results.values_list("day", "player", "name", "move_count", "reached_at")
    merits: dict[date, dict[Player, list[Any]]] = defaultdict(lambda: defaultdict(list))
    names = {}
    for day, player, name, *merit in [*ranked, *in_time]:
        merits[day][player].append(merit)
        names[day, player] = name  # A rejected line's is the later.
    for day, sides in merits.items():
        if len(sides) == 2:
            better, worse = sorted(sides, key=lambda player: min(sides[player]))
            for player in sides:
                rename_rejected_lines(player, day, names[day, better] or names[day, worse])
