"""Circles and their members. Names arrive cleaned, and every method raises `Refusal` to say no.

The caller has locked the player. Whatever changes who is in a circle locks the circle too, so that
its size and its keeper are exact.
"""

import re
import secrets
from datetime import timedelta
from functools import cached_property
from typing import ClassVar

from django.db import models, transaction
from django.db.models import Count, Min
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from game.days.calendar import earliest_open, monday_of, today
from leaderboard.errors import Refusal, blocked
from leaderboard.models import MAX_NAME_BYTES, Player, Restriction, has_hidden_name, tag_of
from leaderboard.names.holding import hold
from leaderboard.names.namesakes import as_read
from leaderboard.names.visibility import Name, visible_name
from leaderboard.results.best_win import is_blocked

MOST_MEMBERS = 200
MOST_CIRCLES = 20  # of one player
UNUSED_KEPT_FOR = timedelta(days=30)
INVITE_LENGTH = 32  # in hex digits, of which a chat app takes none for punctuation or markup
INVITE_PATTERN = f"[0-9a-f]{{{INVITE_LENGTH}}}"


def new_invite() -> str:
    return secrets.token_hex(INVITE_LENGTH // 2)


class Named(models.Model):
    """Others see no name while it is `name_held`, which follows the verdict on its `HeldName`."""

    name = models.CharField(max_length=MAX_NAME_BYTES)
    name_held = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def _save_with_name(self, name: str, author: Player, *, of_circle: bool = False) -> None:
        if is_blocked(author):
            raise blocked(
                _("You have been blocked, so you cannot start or join a circle, or change a name.")
            )
        self.name, self.name_held = name, hold(author, name, today(), of_circle=of_circle)
        self.save()


class CircleManager(models.Manager["Circle"]):
    def invited_by(self, text: str) -> "Circle":
        """From an invitation's address, to whose end a chat app may have stuck more words."""
        return _invited(self.all(), text[:INVITE_LENGTH])

    @transaction.atomic
    def start(self, name: str, player: Player, member_name: str, attempt: str = "") -> "Member":
        """The invite follows from the attempt, so a request that is sent again finds its circle."""
        circle = Circle(unused_since=timezone.now())
        if attempt:
            secret = salted_hmac("haru.invite", ascii([player, attempt]), algorithm="sha256")
            circle.invite = secret.hexdigest()[:INVITE_LENGTH]
            if self.filter(invite=circle.invite).exists():
                return self.join(circle.invite, player, member_name)[0]
        circle.save_as(name, player)
        circle.admit(player, member_name)
        return Member.objects.in_circle(player, circle.pk)

    @transaction.atomic
    def join(
        self, invite: str, player: Player, member_name: str, *, if_name_is_free: bool = False
    ) -> tuple["Member", bool]:
        """The member, and whether they are new. One who is not only changes their name."""
        circle = _invited(self.select_for_update(), invite)
        known = circle.members.filter(player=player).first()
        if known:
            known.save_as(member_name)
        elif if_name_is_free and circle.has_member_called(member_name):
            raise Refusal("name_taken", _("Someone in this circle goes by that name already."))
        else:
            circle.admit(player, member_name)
            self.filter(pk=circle.pk).update(unused_since=None)
        return Member.objects.in_circle(player, circle.pk), known is None

    def lock_those_of(self, *players: Player) -> list[int]:
        """Until the transaction ends. They are locked in order, so that nothing can deadlock."""
        joined = Member.objects.filter(player__in=players).values("circle")
        theirs = self.filter(pk__in=joined.union(self.filter(author__in=players).values("pk")))
        return list(theirs.select_for_update().order_by("pk").values_list("pk", flat=True))


class Circle(Named):
    invite = models.CharField(max_length=INVITE_LENGTH, unique=True, default=new_invite)
    # Its start, until a second member joins or the first is seen to have posted.
    unused_since = models.DateTimeField(null=True, db_index=True)
    # The player who gave the name, member or not. Empty once the site has forgotten them.
    author = models.CharField(max_length=64, blank=True, db_index=True)

    objects: ClassVar[CircleManager] = CircleManager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Circle {self.pk}"

    @property
    def invitation_path(self) -> str:
        return f"/join/{self.invite}/"

    @cached_property
    def public_name(self) -> str:
        is_hidden = Restriction.objects.filter(player=self.author, name_hidden=True).exists()
        return visible_name(Name(self.name, self.name_held, is_hidden))

    @property
    def size(self) -> int:
        return self.members.count()

    def has_member_called(self, name: str) -> bool:
        """A held or hidden name is not given away to whoever guesses it."""
        members = self.members.annotate(name_hidden=has_hidden_name())
        return as_read(name) in map(as_read, filter(None, map(visible_name, members)))

    def save_as(self, name: str, author: Player) -> None:
        self.author = author
        self._save_with_name(name, author, of_circle=True)

    def admit(self, player: Player, name: str) -> None:
        """The caller has locked the player and the circle."""
        if self.size >= MOST_MEMBERS:
            message = _(
                "This circle is full: it has %(count)s members. Ask its keeper to make room, or "
                "start another circle."
            )
            raise Refusal("full", message % {"count": MOST_MEMBERS})
        if Member.objects.filter(player=player).count() >= MOST_CIRCLES:
            message = _("You can be in %(count)s circles at most. Leave one, and try again.")
            raise Refusal("full", message % {"count": MOST_CIRCLES})
        Member(circle=self, player=player, first_week=monday_of(earliest_open())).save_as(name)


class MemberManager(models.Manager["Member"]):
    def of(self, player: Player) -> models.QuerySet["Member"]:
        """In the order of joining, each with its circle, `size` and `keeper_id`, in one query."""
        return self._with_figures.filter(player=player)

    @cached_property
    def _with_figures(self) -> models.QuerySet["Member"]:
        """Built once, as that takes longer than it takes to read."""
        figures = {"size": Count("circle__members"), "keeper_id": Min("circle__members")}
        hidden = has_hidden_name("circle__author")
        members = self.select_related("circle").order_by("pk")
        return members.annotate(**figures, circle_name_hidden=hidden)

    def in_circle(self, player: Player, circle_id: int) -> "Member":
        """A stranger cannot tell a circle that exists from one that does not."""
        member = self.of(player).filter(circle__pk=circle_id).first()
        if member is None:
            message = _("You are not in this circle. To join it, ask a member for its link.")
            raise Refusal("not_found", message)
        return member

    @transaction.atomic
    def leave_all(self, player: Player) -> None:
        circles = Circle.objects.lock_those_of(player)
        self.filter(player=player).delete()
        Circle.objects.filter(pk__in=circles, members=None).delete()

    @transaction.atomic
    def hand_over(self, source: Player, target: Player) -> None:
        """Where both are members, the longer-standing stays, so that a keeper remains one."""
        Circle.objects.lock_those_of(source, target)
        both = self.filter(player__in=[source, target])
        staying = list(
            both.values("circle").annotate(first=Min("pk")).values_list("first", flat=True)
        )
        if len(staying) > MOST_CIRCLES:
            message = _(
                "Together you would be in %(joint)s circles, and %(count)s is the most. Leave "
                "some in either browser, and try again. Nothing has been changed."
            )
            raise Refusal("full", message % {"joint": len(staying), "count": MOST_CIRCLES})
        both.exclude(pk__in=staying).delete()
        both.update(player=target)
        Circle.objects.filter(author=source).update(author=target)


class Member(Named):
    """Ids rise in the order of joining, whatever the clock does, so the lowest is the keeper."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="members")
    player = models.CharField(max_length=64)
    # The Monday of the first week that they are ranked in, so that joining changes no week that is
    # over. Members from before release 1.2 have none, and are ranked in all.
    first_week = models.DateField(null=True)

    objects: ClassVar[MemberManager] = MemberManager()

    # `MemberManager.of` adds these.
    size: int
    keeper_id: int
    circle_name_hidden: bool

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "circle"], name="once_a_circle")]

    def __str__(self) -> str:
        return f"#{tag_of(self.player)} in circle {self.circle_id}"

    @property
    def is_keeper(self) -> bool:
        return self.pk == self.keeper_id

    @property
    def circle_name(self) -> str:
        return visible_name(self._circle_name, is_own=self.circle.author == self.player)

    @property
    def public_circle_name(self) -> str:
        return visible_name(self._circle_name)

    @property
    def _circle_name(self) -> Name:
        return Name(self.circle.name, self.circle.name_held, self.circle_name_hidden)

    def save_as(self, name: str) -> None:
        if name != self.name:
            self._save_with_name(name, self.player)

    @transaction.atomic
    def rename_circle(self, name: str) -> None:
        self._lock_as_keeper()
        if name != self.circle_name:
            self.circle.save_as(name, self.player)

    @transaction.atomic
    def renew_invite(self) -> None:
        self._lock_as_keeper()
        self.circle.invite = new_invite()
        self.circle.save(update_fields=["invite"])

    @transaction.atomic
    def remove(self, member_id: int) -> Player:
        """Returns whose place it was."""
        if member_id == self.pk:
            self.leave()
            return self.player
        self._lock_as_keeper()
        removed = self.circle.members.filter(pk=member_id).first()
        if removed is None:
            raise Refusal("not_found", _("That member is no longer in this circle."))
        removed.delete()
        return removed.player

    @transaction.atomic
    def leave(self) -> None:
        self._lock()
        self.delete()
        Circle.objects.filter(pk=self.circle_id, members=None).delete()

    def _lock(self) -> None:
        """Locks the circle, and catches up with what happened to it during the wait."""
        Circle.objects.select_for_update().filter(pk=self.circle_id).first()
        now = Member.objects.in_circle(self.player, self.circle_id)
        self.pk, self.size, self.keeper_id = now.pk, now.size, now.keeper_id
        self.circle, self.circle_name_hidden = now.circle, now.circle_name_hidden

    def _lock_as_keeper(self) -> None:
        self._lock()
        if not self.is_keeper:
            message = _("Only the circle’s keeper, its longest-standing member, can do that.")
            raise Refusal("not_keeper", message)


def _invited(circles: models.QuerySet[Circle], invite: str) -> Circle:
    if len(invite) < INVITE_LENGTH:
        message = _("This invitation has been cut off. Copy the whole link, or ask for it again.")
        raise Refusal("not_found", message)
    is_readable = re.fullmatch(INVITE_PATTERN, invite)
    circle = circles.filter(invite=invite).first() if is_readable else None
    if circle is None:
        message = _("This invitation no longer works. Ask someone in the circle for a new link.")
        raise Refusal("not_found", message)
    return circle
