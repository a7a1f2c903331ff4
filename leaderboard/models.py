import hashlib
from typing import Any, ClassVar, Self, TypeAlias

from django.db import models
from django.db.models import Exists, F, OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce, Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.days.calendar import table
from game.klondike.notation import Move
from leaderboard.errors import fault_choices

Player: TypeAlias = str  # the hash of one of their keys

TAG_LENGTH = 4
MAX_NAME_LENGTH = 20  # in characters, as a reader counts them
MAX_CHARACTER_BYTES = 40  # The longest emoji has 35.
MAX_NAME_BYTES = MAX_NAME_LENGTH * MAX_CHARACTER_BYTES

RANKING_ORDER = ("move_count", "reached_at", "id")

# Queries use these as they are, since SQLite takes a partial index only for its very condition.
_MARKED = Q(within_par=True) | Q(same_as_proof=True) | Q(same_as_another=True)
LINE_WAITS = _MARKED & Q(reviewed=False)


def tag_of(player: Player) -> str:
    return player[:TAG_LENGTH]


def hash_line(line: str) -> int:
    """Short enough to index, so that equal lines can be found."""
    return int.from_bytes(hashlib.blake2b(line.encode(), digest_size=8).digest(), signed=True)


def has_hidden_name(owner: str = "player") -> Exists:
    """An annotation for any row that has a player in that field."""
    return Exists(Restriction.objects.filter(player=OuterRef(owner), name_hidden=True))


class Key(models.Model):
    """One of the keys of a player who has linked or replaced any."""

    hash = models.CharField(max_length=64, primary_key=True)
    player = models.CharField(max_length=64)
    retired = models.BooleanField(default=False)
    # The key whose merge named this one, so that the same merge can be sent again.
    replaced_by = models.CharField(max_length=64, blank=True)
    # Its player deleted everything, and it stays only while a reviewer's measure does.
    outlived = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(name="key_by_player", fields=["player", "retired"])]

    def __str__(self) -> str:
        return f"A key of #{tag_of(self.player)}"


class PostedLine(models.Model):
    day = models.DateField(_("day"))
    player = models.CharField(_("player"), max_length=64)
    name = models.CharField(_("name"), max_length=MAX_NAME_BYTES, blank=True)
    line = models.TextField(_("line"))
    line_hash = models.BigIntegerField()
    # The mark of a copy may not hold: see `results/copies.py`.
    copy_in_doubt = models.BooleanField(default=False, db_default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        # Without the name: this goes into the admin's log, which outlives the row.
        return f"{self.day} #{self.tag}"

    @property
    def tag(self) -> str:
        return tag_of(self.player)

    @property
    def moves(self) -> list[Move]:
        return self.line.split()


class ResultQuerySet(models.QuerySet["Result"]):
    def ranked(self) -> Self:
        """Those that count, best first."""
        return self.filter(removed=False).order_by(*RANKING_ORDER)

    def to_show(self, *more: str) -> "models.QuerySet[Result, Any]":
        """As plain rows, which a page reads in half the time that models take."""
        fields = ("id", "player", "name", "name_held", "move_count", "reached_at", "line_hash")
        rows = self.annotate(name_hidden=has_hidden_name())
        return rows.values_list(*fields, "name_hidden", *more, named=True)

    def with_ranks(self) -> Self:
        """For results of many days. Within one day, `Ranking` reads the tally once."""

        def players(**where: object) -> Coalesce:
            bars = Tally.objects.filter(day=OuterRef("day"), **where).values("day")
            return Coalesce(Subquery(bars.annotate(sum=Sum("players")).values("sum")), 0)

        ahead = players(move_count__lt=OuterRef("move_count"))
        return self.annotate(rank=ahead + 1, players=players())


class Result(PostedLine):
    """A player's best win of a day.

    A removed result that its player then deletes is left as an empty, `erased` row until the day
    closes, so that deleting and posting again is no way back in.

    Others see no name while it is `name_held`, which follows the verdict on its `HeldName`.
    """

    move_count = models.PositiveSmallIntegerField(_("move count"))
    reached_at = models.DateTimeField(_("posted"))
    removed = models.BooleanField(_("removed"), default=False)
    within_par = models.BooleanField(_("at or under par"), default=False)
    same_as_proof = models.BooleanField(_("same line as the proof"), default=False)
    same_as_another = models.BooleanField(_("same line as another player"), default=False)
    reviewed = models.BooleanField(_("reviewed"), default=False)
    erased = models.BooleanField(default=False, db_default=False)
    name_held = models.BooleanField(default=False, db_default=False)

    objects: ClassVar = ResultQuerySet.as_manager()

    # All that a player gave, as it is left by a deletion or by `HARU_KEEP_DAYS`.
    ERASED = {
        "name": "",
        "name_held": False,
        "line": "",
        "line_hash": 0,
        "reviewed": True,  # nothing is left to review
    }

    class Meta:
        verbose_name = _("result")
        verbose_name_plural = _("results")
        default_permissions = ("view", "delete")
        permissions = [("review", "Can act at the review desk")]
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_result_a_day")]
        indexes = [
            models.Index(
                name="result_in_ranking_order",
                fields=["day", *RANKING_ORDER],
                condition=Q(removed=False),
            ),
            models.Index(name="result_by_line", fields=["day", "line_hash"]),
            models.Index(name="result_removed", fields=["day"], condition=Q(removed=True)),
            models.Index(name="result_held_by", fields=["player"], condition=Q(name_held=True)),
            # The rest keep the desk's pages as quick in the tenth year as in the first.
            models.Index(name="result_by_day", fields=["day", "id"]),
            models.Index(Lower("name"), F("day"), F("id"), name="result_by_name"),
            *(
                models.Index(name=f"result_{name}", fields=["day", "id"], condition=condition)
                for name, condition in {
                    "within_par": Q(within_par=True),
                    "same_as_proof": Q(same_as_proof=True),
                    "same_as_another": Q(same_as_another=True),
                    "line_waits": LINE_WAITS,
                    "name_held": Q(name_held=True),
                }.items()
            ),
        ]

    @property
    def par(self) -> int | None:
        """None if the site's table no longer has the day."""
        return deal.par if (deal := table().get(self.day)) else None


class Tally(models.Model):
    """How many ranked results of a day have a move count. Only triggers on `Result` write it."""

    pk = models.CompositePrimaryKey("day", "move_count")
    day = models.DateField()
    move_count = models.PositiveSmallIntegerField()
    players = models.IntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.day}: {self.players} in {self.move_count}"


class RejectedReplay(PostedLine):
    """A line that did not replay to a win, however often its player sent it.

    The fault and the release are those of its latest post, and the arrival is that of its first.
    The name is the one that its player last gave for the day.
    """

    move_count = models.PositiveSmallIntegerField(default=0, db_default=0)
    same_as_another = models.BooleanField(default=False, db_default=False)  # on its arrival
    fault = models.CharField(_("fault"), max_length=20, choices=fault_choices)
    move_number = models.PositiveSmallIntegerField(_("move"), null=True)
    release = models.TextField(_("release"))
    arrived_at = models.DateTimeField(_("arrived"))
    times = models.PositiveIntegerField(_("times sent"), default=1)
    reviewed = models.BooleanField(_("reviewed"), default=False)
    # The fault was ours: a reviewer replayed the line again, and it won.
    wins_now = models.BooleanField(default=False, db_default=False)
    # Tells senders' networks apart, and is too short to identify one. Empty where it is not known.
    network = models.CharField(max_length=4, blank=True, default="", db_default="")

    class Meta:
        verbose_name = _("rejected replay")
        verbose_name_plural = _("rejected replays")
        default_permissions = ("view", "delete")
        constraints = [
            models.UniqueConstraint(fields=["player", "day", "line_hash"], name="one_row_a_line")
        ]
        indexes = [
            models.Index(name="rejected_by_line", fields=["day", "line_hash"]),
            models.Index(Lower("name"), F("day"), F("id"), name="rejected_by_name"),
            models.Index(
                name="rejected_by_arrival", fields=["arrived_at", "id", "release", "fault"]
            ),
            models.Index(
                name="rejected_waits", fields=["arrived_at", "id"], condition=Q(reviewed=False)
            ),
        ]


class FaultCount(models.Model):
    """How many posts met a fault. It names nobody, so it outlives the rejected lines."""

    arrived_on = models.DateField()
    release = models.TextField()
    fault = models.CharField(max_length=20, choices=fault_choices)
    posts = models.PositiveIntegerField(default=0)
    not_kept = models.PositiveIntegerField(default=0)  # lines for which there was no room
    # Those of them that were their player's shortest.
    shortest_not_kept = models.PositiveIntegerField(default=0, db_default=0)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["arrived_on", "release", "fault"], name="one_count_a_fault"
            )
        ]

    def __str__(self) -> str:
        return f"{self.arrived_on}: {self.posts} {self.fault}"


class HeldName(models.Model):
    """A doubtful name of one player, and the verdict on it, wherever they use it.

    Results, members and circles have a `name_held` that follows it, so that reading them needs no
    join: `names/holding.py` sets that for a new name, and `players/verdicts.py` for a new verdict.
    """

    class Verdict(models.TextChoices):
        WAITING = "waiting", _("Name held")
        PASSED = "passed", _("Name passed")
        DECLINED = "declined", _("Name turned down")

    player = models.CharField(_("player"), max_length=64)
    name = models.CharField(_("name"), max_length=MAX_NAME_BYTES)
    day = models.DateField(_("day"))  # for which it was first given
    held_at = models.DateTimeField(_("held since"), default=timezone.now)
    verdict = models.CharField(max_length=8, choices=Verdict, default=Verdict.WAITING)
    decided_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("held name")
        verbose_name_plural = _("held names")
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "name"], name="one_verdict_a_name")
        ]
        indexes = [models.Index(name="held_name_in_turn", fields=["verdict", "held_at", "id"])]

    def __str__(self) -> str:
        return f"A name of #{tag_of(self.player)}"


class Restriction(models.Model):
    """The measures in force against a player. Other players have no row."""

    player = models.CharField(_("player"), max_length=64, unique=True)
    blocked = models.BooleanField(_("blocked"), default=False)
    name_hidden = models.BooleanField(_("name hidden"), default=False)

    class Meta:
        verbose_name = _("restricted player")
        verbose_name_plural = _("restricted players")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"#{tag_of(self.player)}"


class Decision(models.Model):
    """What a reviewer did, to whom, when and why. It holds no player's name and no line.

    It refers to no other row, so it outlives the result, the reviewer's account and any restore.
    """

    class Action(models.TextChoices):
        MARK_REVIEWED = "mark_reviewed", _("Mark as reviewed")
        REOPEN = "reopen", _("Put back for review")
        REPLAY_AGAIN = "replay_again", _("Replay again")
        REMOVE = "remove", _("Remove from the ranking")
        RESTORE = "restore", _("Restore to the ranking")
        PASS_NAME = "pass_name", _("Pass the name")
        DECLINE_NAME = "decline_name", _("Turn the name down")
        HOLD_NAME = "hold_name", _("Hold the name again")
        HIDE_NAME = "hide_name", _("Hide the name")
        SHOW_NAME = "show_name", _("Show the name again")
        BLOCK = "block", _("Block the player")
        UNBLOCK = "unblock", _("Unblock the player")
        DELETE = "delete", _("Delete")
        NOTE = "note", _("Note")

    class Subject(models.TextChoices):
        RESULT = "result", _("result")
        REJECTED_REPLAY = "rejectedreplay", _("rejected replay")
        PLAYER = "restriction", _("player")
        NAME = "heldname", _("name")
        CIRCLE = "circle", _("a circle’s name")
        MEMBER = "member", _("a name in a circle")

    class Outcome(models.TextChoices):
        """What came of replaying a line again, or that a decision took another back."""

        RANKED = "ranked", _("Ranked")
        KEPT = "kept", _("No shorter than the player’s best")
        LATE = "late", _("Arrived after the day had closed")
        BARRED = "barred", _("Player blocked or result removed")
        FAILS = "fails", _("Still fails")
        NO_DEAL = "no_deal", _("The day has no deal")
        UNDO = "undo", _("Undoes a decision")

    made_at = models.DateTimeField(_("decided"), default=timezone.now)
    reviewer = models.CharField(_("reviewer"), max_length=150, blank=True)
    action = models.CharField(_("decision"), max_length=20, choices=Action)
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)
    note = models.TextField(_("note"), blank=True)
    # Emptied once the site holds nothing else of the player. The tag stays.
    player = models.CharField(max_length=64, blank=True, db_index=True)
    tag = models.CharField(max_length=TAG_LENGTH, blank=True, db_index=True)
    subject = models.CharField(max_length=20, choices=Subject)
    day = models.DateField(_("day"), null=True)

    class Meta:
        verbose_name = _("decision")
        verbose_name_plural = _("decisions")
        default_permissions = ("view",)
        indexes = [
            models.Index(name="decision_by_time", fields=["made_at", "id"]),
            models.Index(name="decision_by_action", fields=["action", "made_at", "id"]),
        ]

    def __str__(self) -> str:
        return f"{self.get_action_display()} #{self.tag}"


class RateWindow(models.Model):
    """The posts from one address since its window opened. Worth no backup."""

    address_hash = models.CharField(max_length=32, primary_key=True)
    closes_at = models.FloatField()  # in seconds since 1970
    posts = models.IntegerField()
    # When what the address has stored will no longer count against its daily share.
    repaid_at = models.FloatField(db_default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.address_hash
