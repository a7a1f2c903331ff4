"""The JSON of the routes under `me/`."""

from datetime import date
from typing import Any

from rest_framework.serializers import (
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    IntegerField,
    RegexField,
    Serializer,
    URLField,
)

from game.klondike.rules import Fault
from leaderboard.api.circles.serializers import CircleSerializer
from leaderboard.api.fields import DayField, FlagField, KeyField, LineField, RowNumberField
from leaderboard.api.serializers import NAME_HELD, NAME_HIDDEN, TAG_PATTERN, LimitSerializer


class HistoryQuerySerializer(LimitSerializer):
    before = DayField(default=date.max)


class RejectionsQuerySerializer(LimitSerializer):
    after = RowNumberField(default=0)


class OtherKeySerializer(Serializer[Any]):
    key = KeyField(help_text="A key of the other player.")


class OwnLineSerializer(Serializer[Any]):
    day = DateField()
    name = CharField(allow_blank=True)
    moves = LineField()


class RemovedResultSerializer(OwnLineSerializer):
    move_count = IntegerField(min_value=1)


class OwnResultSerializer(RemovedResultSerializer):
    par = IntegerField(min_value=1, allow_null=True)
    rank = IntegerField(min_value=1)
    players = IntegerField(min_value=1)
    name_held = FlagField(help_text=NAME_HELD)


class KeysSerializer(Serializer[Any]):
    working = IntegerField(min_value=1)
    replaced = IntegerField(min_value=0)


class MeSerializer(Serializer[Any]):
    tag = RegexField(TAG_PATTERN)
    results = OwnResultSerializer(many=True, help_text="The newest day first.")
    circles = CircleSerializer(many=True)
    next = URLField(allow_null=True, help_text="The page of earlier days.")
    removed = RemovedResultSerializer(
        many=True, required=False, help_text="This page's results that a reviewer took off."
    )
    keys = KeysSerializer(required=False, help_text="Once any key has been linked or replaced.")
    blocked = FlagField(help_text="A reviewer has blocked this player from posting.")
    name_hidden = FlagField(help_text=NAME_HIDDEN)


class RejectedLineSerializer(OwnLineSerializer):
    fault = ChoiceField([fault.value for fault in Fault])
    move_number = IntegerField(min_value=1, allow_null=True)
    arrived_at = DateTimeField()
    times = IntegerField(min_value=1)


class RejectionsSerializer(Serializer[Any]):
    rejected = RejectedLineSerializer(many=True)
    next = URLField(allow_null=True, help_text="The next page.")
