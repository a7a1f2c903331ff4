"""What a board's page hands to its script."""

from datetime import date

from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone

from game.days import calendar
from game.days.table import FIRST_DAY, Table, VerifiedDeal, last_day
from game.pages.caching import PROXY_SECONDS

DAYS_AHEAD = 30  # that the offline board can deal


def page_data(deals: Table, day: date | None) -> dict[str, object]:
    """With no day, the script works it out from the address and the clock."""
    table = calendar.table()
    return {
        "day": day,
        "deals": {str(each): verified and _describe(verified) for each, verified in deals.items()},
        "offered": {
            "first": FIRST_DAY,
            "last": last_day(table),
            "except": [each for each, verified in table.items() if not verified],
        },
        "servedAt": int(timezone.now().timestamp() * 1000),
        "cachedForMs": PROXY_SECONDS * 1000,
        "searchWorker": static("js/search/worker.js"),
        "serviceWorker": reverse("service-worker"),
    }


def _describe(verified: VerifiedDeal) -> dict[str, int]:
    """Of the proof it gives only counts, which tell no move."""
    card_moves = verified.proof_text.count("-")
    return {
        "candidate": verified.candidate,
        "par": verified.par,
        "draws": verified.par - card_moves,
        "columnMoves": card_moves - verified.proof_text.count("-F"),
    }
