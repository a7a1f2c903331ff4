"""Schemathesis sends each operation what its schema allows, and what it forbids."""

import pytest
import schemathesis
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import ignored_auth, positive_data_acceptance

from tests.leaderboard.player import DAY, win

OPERATIONS = [
    "postResult",
    "readRanking",
    "readResult",
    "renameResult",
    "deleteResult",
    "readPlayer",
    "deletePlayer",
    "linkPlayers",
    "mergePlayers",
    "readRejections",
    "startCircle",
    "joinCircle",
    "readCircle",
    "renameCircle",
    "renewInvite",
    "removeMember",
    "readCircleDay",
    "readCircleWeek",
    "readDayCircles",
]


def aim_at_what_exists(case, circle):
    """A date or a circle drawn at random would never reach the rules or the rows."""
    for part in (case.path_parameters, case.body):
        if isinstance(part, dict) and str(part.get("day"))[-1:] in "02468":
            part["day"] = str(DAY)
        if isinstance(part, dict) and "circle" in part:
            part["circle"] = circle["id"]


@pytest.mark.parametrize(
    ("operation", "mode"),
    [(name, GenerationMode.POSITIVE) for name in OPERATIONS]
    + [(name, GenerationMode.NEGATIVE) for name in OPERATIONS if name != "deletePlayer"],
)
def test_answers_conform(transactional_db, bom, operation, mode):
    bom.post(win(), name="봄이")
    circle = bom.start_circle().json()
    api = schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())

    examples = 25 if operation in ("postResult", "readRanking") else 8

    @settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(api.find_operation_by_id(operation).as_strategy(generation_mode=mode))
    def check(case):
        if mode.is_positive:
            aim_at_what_exists(case, circle)
        # Well-formed lines are refused by the rules, and any well-formed key is a player.
        case.call_and_validate(
            # Its transport for WSGI asks for gzip, but cannot undo it.
            headers={"Authorization": f"Bearer {bom.key}", "Accept-Encoding": "identity"},
            excluded_checks=[positive_data_acceptance, ignored_auth],
        )

    check()


def test_the_schema_is_valid_openapi(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", file=tmp_path / "schema.yaml")
    assert (tmp_path / "schema.yaml").read_text().count("operationId") == len(OPERATIONS)
