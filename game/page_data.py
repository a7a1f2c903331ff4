"""What a board's page hands to its script."""

from datetime import date

from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone

from game.caching import PROXY_SECONDS
from game.table import Table
from game.words import board_words


def page_data(deals: Table, day: date | None) -> dict[str, object]:
    """With no day, the script works it out from the address and the clock."""
    return {
        "day": day,
        "deals": {
            str(each): verified and {"candidate": verified.candidate, "par": verified.par}
            for each, verified in deals.items()
        },
        "servedAt": int(timezone.now().timestamp() * 1000),
        "cachedForMs": PROXY_SECONDS * 1000,
        "forkWorker": static("js/search/fork/worker.js"),
        "serviceWorker": reverse("service-worker"),
        "words": board_words(),
    }
