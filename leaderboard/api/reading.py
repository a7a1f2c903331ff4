"""What a request says, as the values that the leaderboard works with."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from rest_framework.serializers import Serializer

from game.days.calendar import offered_deal, parse_day
from game.days.table import VerifiedDeal
from leaderboard.api.serializers import shared
from leaderboard.errors import no_deal


def validated(serializer_class: type[Serializer[Any]], data: Mapping[str, Any]) -> Any:
    return shared(serializer_class).run_validation(data)


def read_day(text: str) -> date:
    """The day in an address."""
    try:
        return parse_day(text)
    except ValueError:
        raise no_deal(404) from None


def read_deal(text: str) -> VerifiedDeal:
    """The deal of the day in an address."""
    deal = offered_deal(read_day(text))
    if deal is None:
        raise no_deal(404)
    return deal
