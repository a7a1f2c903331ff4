"""The JSON of posts and rankings. These read requests, write answers and give the schema."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    Field,
    IntegerField,
    RegexField,
    Serializer,
    URLField,
)

from leaderboard.api.fields import MOVE_PATTERN as MOVE_PATTERN
from leaderboard.api.fields import (
    CursorField,
    DayField,
    FlagField,
    LimitField,
    LineField,
    OptionalLineField,
    OptionalNumberField,
    TextField,
)
from leaderboard.names import MAX_NAME_LENGTH, clean_name
from leaderboard.players import TAG_LENGTH
from leaderboard.ranking import PAGE_SIZE, TOP
from leaderboard.refusals import HTTP_STATUS
from leaderboard.submit import Status

TAG_PATTERN = f"^[0-9a-f]{{{TAG_LENGTH}}}$"
NAME_HELD = "Others see no name until a reviewer has passed it."


class PostSerializer(Serializer[Any]):
    moves = LineField()
    day = DayField(help_text="The day of the deal, in Seoul.")
    name = TextField(
        required=False,
        help_text=f"At most {MAX_NAME_LENGTH} characters once cleaned. Left out, the day's name "
        "stays as it is.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | {"name": clean_name(attrs["name"])} if "name" in attrs else attrs


class OutcomeSerializer(Serializer[Any]):
    status = ChoiceField(get_args(Status))
    day = DateField()
    move_count = IntegerField(min_value=1, help_text="Of the posted line.")
    best = IntegerField(min_value=1, help_text="The count that stands for the player.")
    rank = IntegerField(min_value=1, help_text="Of `best`.")
    players = IntegerField(min_value=0)
    par = IntegerField(min_value=1)
    name_held = FlagField(help_text=NAME_HELD)


class LimitSerializer(Serializer[Any]):
    limit = LimitField(default=PAGE_SIZE)


class PlaceSerializer(Serializer[Any]):
    after = CursorField(default=TOP)


class BarSerializer(Serializer[Any]):
    move_count = IntegerField(min_value=1)
    players = IntegerField(min_value=1)


@extend_schema_field(BarSerializer(many=True))
class HistogramField(Field[Any, Any, Any, Any]):
    """The whole tally, which can have thousands of bars."""

    def to_representation(self, value: dict[int, int]) -> list[dict[str, int]]:
        return [{"move_count": count, "players": players} for count, players in value.items()]


class RowSerializer(Serializer[Any]):
    rank = IntegerField(min_value=1, help_text="1 plus the number of players with fewer moves.")
    name = CharField(allow_blank=True, max_length=MAX_NAME_LENGTH)
    tag = RegexField(TAG_PATTERN, help_text="Tells equal names apart.")
    move_count = IntegerField(min_value=1)
    moves = OptionalLineField(help_text="Only once the day is closed.")
    solver_line = FlagField(help_text="The line is the table's proof.")
    name_held = FlagField(help_text=f"Only in the key's own row. {NAME_HELD}")


class RankingSerializer(Serializer[Any]):
    day = DateField()
    closed = BooleanField()
    par = IntegerField(min_value=1)
    players = IntegerField(min_value=0)
    histogram = HistogramField()
    results = RowSerializer(many=True)
    me = RowSerializer(allow_null=True, help_text="The key's row, on whatever page it falls.")
    next = URLField(allow_null=True, help_text="The next page.")
    par_line = OptionalLineField(help_text="The table's proof, once the day is closed.")


class RefusalSerializer(Serializer[Any]):
    code = ChoiceField(list(HTTP_STATUS))
    message = CharField(help_text="For the player, in the language of `Accept-Language`.")
    move_number = OptionalNumberField(min_value=1)
