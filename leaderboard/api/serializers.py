"""The shapes of the API's JSON, for its schema. The tests hold the real answers to them."""

from typing import get_args

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    IntegerField,
    ListField,
    RegexField,
    Serializer,
    URLField,
)

from game.klondike.cards import RANKS, SUITS
from game.klondike.position import COLUMNS
from leaderboard.api.reading import MAX_MOVES
from leaderboard.names import MAX_NAME_LENGTH
from leaderboard.players import TAG_LENGTH
from leaderboard.refusals import HTTP_STATUS
from leaderboard.submit import Status

MOVE_PATTERN = f"^(D|R|[{RANKS}][{SUITS}]-[1-{COLUMNS}F])$"


class PostSerializer(Serializer[None]):
    day = DateField(help_text="The day of the deal, in Seoul.")
    name = CharField(
        required=False,
        allow_blank=True,
        help_text=f"At most {MAX_NAME_LENGTH} characters once cleaned. Left out, the day's name "
        "stays as it is; empty, there is none.",
    )
    moves = ListField(child=RegexField(MOVE_PATTERN), max_length=MAX_MOVES)


class OutcomeSerializer(Serializer[None]):
    status = ChoiceField(get_args(Status))
    day = DateField()
    move_count = IntegerField(min_value=1, help_text="Of the posted line.")
    best = IntegerField(min_value=1, help_text="The count that stands for the player.")
    rank = IntegerField(min_value=1, help_text="Of `best`.")
    players = IntegerField(min_value=0)
    par = IntegerField(min_value=1)


class BarSerializer(Serializer[None]):
    move_count = IntegerField(min_value=1)
    players = IntegerField(min_value=1)


class RowSerializer(Serializer[None]):
    rank = IntegerField(min_value=1, help_text="1 plus the number of players with fewer moves.")
    name = CharField(allow_blank=True, max_length=MAX_NAME_LENGTH)
    tag = RegexField(f"^[0-9a-f]{{{TAG_LENGTH}}}$", help_text="Tells equal names apart.")
    move_count = IntegerField(min_value=1)
    moves = ListField(
        child=RegexField(MOVE_PATTERN), required=False, help_text="Only once the day is closed."
    )


class RankingSerializer(Serializer[None]):
    day = DateField()
    closed = BooleanField()
    par = IntegerField(min_value=1)
    players = IntegerField(min_value=0)
    histogram = BarSerializer(many=True)
    results = RowSerializer(many=True)
    me = RowSerializer(allow_null=True, help_text="The key's row, on whatever page it falls.")
    next = URLField(allow_null=True, help_text="The next page.")


class RefusalSerializer(Serializer[None]):
    code = ChoiceField(list(HTTP_STATUS))
    message = CharField(help_text="For the player, in the language of `Accept-Language`.")
    move_number = IntegerField(min_value=1, required=False)
