"""Release 1.0 kept decisions in the admin's log, as words in the reviewer's language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db import migrations
from django.db.models import Sum
from django.db.models.functions import TruncDate

SUBJECTS = ("result", "rejectedreplay", "restriction")
DELETION = 3
BATCH = 500

ACTIONS = {
    label: action
    for action, labels in {
        "mark_reviewed": ("Mark as reviewed", "검토 완료로 표시"),
        "replay_again": ("Replay again", "다시 검증"),
        "remove": ("Remove from the ranking", "순위에서 제외"),
        "restore": ("Restore to the ranking", "순위에 복원"),
        "hide_name": ("Hide the name", "이름 숨기기"),
        "show_name": ("Show the name again", "이름 다시 보이기"),
        "block": ("Block the player", "참가자 차단"),
        "unblock": ("Unblock the player", "차단 해제"),
    }.items()
    for label in labels
}
OUTCOMES = {
    "ranked": "and has rank|위에 올랐습니다",
    "kept": "that is as short|더 짧은 기록이",
    "late": "after the day had closed|마감된 뒤에",
    "barred": "is blocked or|차단되었거나",
    "fails": "It still fails|여전히 통과하지",
    "no_deal": "There is no deal|배치가 없어요",
}


def copy_the_log(apps: Any, editor: Any) -> None:
    decision = apps.get_model("leaderboard", "Decision")
    entries = (decision(**fields) for fields in read_the_log(apps))
    while batch := list(islice(entries, BATCH)):
        decision.objects.bulk_create(batch)
    link_by_tag(apps)
    copy_the_notes(apps)


def read_the_log(apps: Any) -> Iterator[dict[str, object]]:
    log = apps.get_model("admin", "LogEntry").objects.filter(
        content_type__app_label="leaderboard", content_type__model__in=SUBJECTS
    )
    for entry in log.select_related("user", "content_type").order_by("pk").iterator(BATCH):
        title = re.fullmatch(r"(?:(\d{4}-\d\d-\d\d) )?#([0-9a-f]{4})", entry.object_repr)
        day, tag = title.groups() if title else (None, "")
        yield {
            "made_at": entry.action_time,
            "reviewer": entry.user.username,
            "subject": entry.content_type.model,
            "player": hash_key(apps, entry, day, tag) if tag else "",
            "tag": tag,
            "day": day,
            **read_the_words(entry),
        }


def hash_key(apps: Any, entry: Any, day: str | None, tag: str) -> str:
    """After a restore, an id can belong to a newer row, so the tag and the day must agree too."""
    rows = apps.get_model("leaderboard", entry.content_type.model).objects
    same = {"pk": entry.object_id, "player__startswith": tag} | ({"day": day} if day else {})
    return rows.filter(**same).values_list("player", flat=True).first() or ""


def read_the_words(entry: Any) -> dict[str, str]:
    """They are the action, what came of a replay, and the note, with dots between them."""
    if entry.action_flag == DELETION:
        return {"action": "delete"}
    label, _dot, note = entry.change_message.partition(" · ")
    if label not in ACTIONS:
        return {"action": "note", "note": entry.change_message}
    if ACTIONS[label] == "replay_again":
        said, _dot, rest = note.partition(" · ")
        for outcome, words in OUTCOMES.items():
            if re.search(words, said):
                return {"action": "replay_again", "outcome": outcome, "note": rest}
    return {"action": ACTIONS[label], "note": note}


def link_by_tag(apps: Any) -> None:
    """Where an entry's row is gone, its tag may be that of just one player whom the desk knows.

    Among all players a tag is far from unique, so no other is guessed at.
    """
    decisions = apps.get_model("leaderboard", "Decision").objects
    known = defaultdict(set)
    for rows in (
        decisions.exclude(player=""),
        apps.get_model("leaderboard", "Restriction").objects,
    ):
        for player in rows.values_list("player", flat=True).distinct():
            known[player[:4]].add(player)
    for tag in set(decisions.filter(player="").values_list("tag", flat=True)):
        if len(known[tag]) == 1:
            decisions.filter(player="", tag=tag).update(player=min(known[tag]))


def copy_the_notes(apps: Any) -> None:
    """A restriction's note is in the log too, unless its reviewer's account has been deleted."""
    decisions = apps.get_model("leaderboard", "Decision").objects
    for row in apps.get_model("leaderboard", "Restriction").objects.exclude(note=""):
        same = {"player": row.player, "note": row.note}
        if not decisions.filter(**same).exists():
            decisions.create(**same, tag=row.player[:4], subject="restriction", action="note")


def mark_erased_results(apps: Any, editor: Any) -> None:
    results = apps.get_model("leaderboard", "Result").objects
    results.filter(removed=True, move_count=0).update(erased=True)


def count_faults(apps: Any, editor: Any) -> None:
    count = apps.get_model("leaderboard", "FaultCount")
    lines = apps.get_model("leaderboard", "RejectedReplay").objects
    kinds = lines.values("release", "fault", arrived_on=TruncDate("arrived_at"))
    count.objects.bulk_create(count(**kind) for kind in kinds.annotate(posts=Sum("times")))


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("leaderboard", "0004_decisions_and_held_names"),
    ]
    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (copy_the_log, mark_erased_results, count_faults)
    ]
