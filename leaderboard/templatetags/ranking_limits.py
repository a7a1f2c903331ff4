from django import template

from game.days.calendar import RANKING_CLOSES
from leaderboard.circles.models import MOST_CIRCLES, MOST_MEMBERS, UNUSED_KEPT_FOR
from leaderboard.circles.week import MISSED_DAY
from leaderboard.models import MAX_NAME_LENGTH
from leaderboard.results.rejected_lines import KEPT_FOR, MOST_A_PLAYER_A_DAY
from leaderboard.results.submit import MAX_MOVES

register = template.Library()


@register.simple_tag
def ranking_limits() -> dict[str, object]:
    """For the pages that quote them, so that they cannot drift from the code."""
    return {
        "closes": RANKING_CLOSES,
        "name_length": MAX_NAME_LENGTH,
        "moves": MAX_MOVES,
        "missed_day": MISSED_DAY,
        "members": MOST_MEMBERS,
        "circles": MOST_CIRCLES,
        "unused_circle_days": UNUSED_KEPT_FOR.days,
        "rejected_days": KEPT_FOR.days,
        "rejected_a_day": MOST_A_PLAYER_A_DAY,
    }
