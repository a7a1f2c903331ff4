"""Release 1.1 kept a verdict on each row that bore the name, and a name with each rejected line."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q, Subquery, Value
from django.db.models.functions import Length, Replace
from django.utils import timezone

# By `name_held` and `name_reviewed`. Where a player's rows disagree, the last of these holds.
VERDICTS = {(True, False): "waiting", (False, True): "passed", (True, True): "declined"}
WAS_HELD = Q(name_held=True) | Q(name_reviewed=True)
BATCH = 500


def find_authors(apps: Any, editor: Any) -> None:
    """The keeper, as far as is known. But a name that was turned down may be a former keeper's."""
    circles = apps.get_model("circles", "Circle").objects
    members = apps.get_model("circles", "Member").objects.filter(circle=OuterRef("pk"))
    keeper = Subquery(members.order_by("pk").values("player")[:1])
    circles.filter(Exists(members)).update(author=keeper)
    turned_down = apps.get_model("leaderboard", "Decision").objects.filter(
        player=OuterRef("author"), action="decline_name", subject="circle"
    )
    circles.filter(~Exists(turned_down), name_held=True, name_reviewed=True).update(author="")


def bearers(apps: Any) -> Iterator[tuple[Any, str]]:
    for label, owner in [
        ("leaderboard.Result", "player"),
        ("circles.Member", "player"),
        ("circles.Circle", "author"),
    ]:
        yield apps.get_model(label).objects.filter(WAS_HELD).exclude(**{owner: ""}), owner


def gather_verdicts(apps: Any, editor: Any) -> None:
    held_name, now = apps.get_model("leaderboard", "HeldName"), timezone.now()
    uses = defaultdict(list)
    for rows, owner in bearers(apps):
        for row in rows.order_by("pk").values().iterator(BATCH):
            verdict = VERDICTS[row["name_held"], row["name_reviewed"]]
            # Circles and members have no dates.
            since, day = row.get("reached_at", now), row.get("day", timezone.localdate(now))
            uses[row[owner], row["name"]].append((verdict, since, day))
    names = []
    for (player, name), found in uses.items():
        verdicts, times, days = zip(*found, strict=True)
        verdict = max(verdicts, key=list(VERDICTS.values()).index)
        names.append(
            held_name(player=player, name=name, verdict=verdict, held_at=min(times), day=min(days))
        )
    held_name.objects.bulk_create(names, BATCH)
    for rows, owner in bearers(apps):
        same = held_name.objects.filter(player=OuterRef(owner), name=OuterRef("name"))
        rows.update(name_held=Exists(same.exclude(verdict="passed")))


def complete_rejected_lines(apps: Any, editor: Any) -> None:
    """Each gets its length, and the name that its player last gave for the day."""
    lines = apps.get_model("leaderboard", "RejectedReplay").objects
    spaces = Length("line") - Length(Replace("line", Value(" "), Value("")))
    lines.exclude(line="").update(move_count=spaces + 1)
    theirs = {"player": OuterRef("player"), "day": OuterRef("day")}
    results = apps.get_model("leaderboard", "Result").objects.filter(**theirs)
    # A result may have been renamed at any time, so its name stands, unless it never had one.
    lines.filter(Exists(results.filter(reached_at__gt=OuterRef("arrived_at")))).update(name="")
    for source in (lines.filter(**theirs).order_by("-arrived_at"), results):
        named = source.exclude(name="")
        lines.filter(Exists(named)).update(name=Subquery(named.values("name")[:1]))


class Migration(migrations.Migration):
    dependencies = [
        ("circles", "0003_held_names"),
        ("leaderboard", "0009_held_names"),
    ]
    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (find_authors, gather_verdicts, complete_rejected_lines)
    ]
