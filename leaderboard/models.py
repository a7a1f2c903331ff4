import hashlib

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game.klondike.notation import Move
from leaderboard.faults import fault_choices
from leaderboard.names import MAX_NAME_LENGTH
from leaderboard.players import tag_of


def hash_line(line: str) -> int:
    """Short enough to index, so that equal lines can be found."""
    return int.from_bytes(hashlib.blake2b(line.encode(), digest_size=8).digest(), signed=True)


class PostedLine(models.Model):
    day = models.DateField(_("day"))
    player = models.CharField(_("player"), max_length=64)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, blank=True)
    line = models.TextField(_("line"))
    line_hash = models.BigIntegerField()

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


class Result(PostedLine):
    """A player's best win of a day.

    A removed result that its player then deletes is left as an empty row until the day closes,
    so that deleting and posting again is no way back in.
    """

    move_count = models.PositiveSmallIntegerField(_("move count"))
    reached_at = models.DateTimeField(_("posted"))
    removed = models.BooleanField(_("removed"), default=False)
    within_par = models.BooleanField(_("at or under par"), default=False)
    same_as_proof = models.BooleanField(_("same line as the proof"), default=False)
    same_as_another = models.BooleanField(_("same line as another player"), default=False)
    reviewed = models.BooleanField(_("reviewed"), default=False)

    class Meta:
        verbose_name = _("result")
        verbose_name_plural = _("results")
        default_permissions = ("view", "delete")
        permissions = [("review", "Can act at the review desk")]
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_result_a_day")]
        indexes = [
            models.Index(
                name="result_in_ranking_order",
                fields=["day", "move_count", "reached_at", "id"],
                condition=Q(removed=False),
            ),
            models.Index(name="result_by_line", fields=["day", "line_hash"]),
            models.Index(name="result_removed", fields=["day"], condition=Q(removed=True)),
        ]

    @property
    def is_erased(self) -> bool:
        return self.move_count == 0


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
    """A line that did not replay to a win, however often its player sent it."""

    fault = models.CharField(_("fault"), max_length=20, choices=fault_choices)
    move_number = models.PositiveSmallIntegerField(_("move"), null=True)
    release = models.TextField(_("release"))
    arrived_at = models.DateTimeField(_("arrived"), db_index=True)
    times = models.PositiveIntegerField(_("times sent"), default=1)
    reviewed = models.BooleanField(_("reviewed"), default=False)

    class Meta:
        verbose_name = _("rejected replay")
        verbose_name_plural = _("rejected replays")
        default_permissions = ("view", "delete")
        constraints = [
            models.UniqueConstraint(fields=["player", "day", "line_hash"], name="one_row_a_line")
        ]


class Restriction(models.Model):
    """What a reviewer decided about a player. Other players have no row."""

    player = models.CharField(_("player"), max_length=64, unique=True)
    blocked = models.BooleanField(_("blocked"), default=False)
    name_hidden = models.BooleanField(_("name hidden"), default=False)
    note = models.TextField(_("note"), blank=True)

    class Meta:
        verbose_name = _("restricted player")
        verbose_name_plural = _("restricted players")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"#{tag_of(self.player)}"


class RateWindow(models.Model):
    """The posts from one address since its window opened. Worth no backup."""

    address_hash = models.CharField(max_length=32, primary_key=True)
    closes_at = models.FloatField()  # in seconds since 1970
    posts = models.IntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.address_hash
