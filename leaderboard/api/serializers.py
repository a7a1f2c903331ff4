"""The JSON of posts and rankings. These read requests, write answers and give the schema."""

from functools import cached_property, lru_cache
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
from leaderboard.errors import HTTP_STATUS
from leaderboard.models import MAX_NAME_BYTES, MAX_NAME_LENGTH, TAG_LENGTH
from leaderboard.names.cleaning import clean_name
from leaderboard.results.ranking import PAGE_SIZE, TOP
from leaderboard.results.submit import Status

TAG_PATTERN = f"^[0-9a-f]{{{TAG_LENGTH}}}$"
NAME_HELD = "Others see no name until a reviewer has passed it."
NAME_HIDDEN = "A reviewer has hidden this player's names from others."


@lru_cache
def shared(serializer_class: type[Serializer[Any]], **context: object) -> Serializer[Any]:
    """One instance for all requests, since each new one copies all its fields.

    Only `run_validation` and `to_representation` may be used, which leave nothing behind in it.
    """
    return serializer_class(context=context)


class PlainRowSerializer(Serializer[Any]):
    """For the rows of a table, whose values are JSON as they are. An empty option is left out."""

    @cached_property
    def is_required(self) -> dict[str, bool]:
        return {name: field.required for name, field in self.fields.items()}

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return {
            name: value
            for name, required in self.is_required.items()
            if (value := getattr(instance, name)) or required
        }


class PostSerializer(Serializer[Any]):
    moves = LineField()
    day = DayField(help_text="The day of the deal, in Seoul.")
    name = TextField(
        required=False,
        help_text=f"At most {MAX_NAME_LENGTH} grapheme clusters once cleaned. Left out, the "
        "day's name stays as it is. Empty, a new best has none.",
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


class RankingQuerySerializer(LimitSerializer):
    after = CursorField(default=TOP)


class BarSerializer(Serializer[Any]):
    move_count = IntegerField(min_value=1)
    players = IntegerField(min_value=1)


@extend_schema_field(BarSerializer(many=True))
class HistogramField(Field[Any, Any, Any, Any]):
    """The whole tally, which can have thousands of bars."""

    def to_representation(self, value: dict[int, int]) -> list[dict[str, int]]:
        return [{"move_count": count, "players": players} for count, players in value.items()]


class BaseRowSerializer(PlainRowSerializer):
    rank = IntegerField(min_value=1, help_text="1 plus the number of players with fewer moves.")
    name = CharField(allow_blank=True, max_length=MAX_NAME_BYTES)
    tag = RegexField(TAG_PATTERN, help_text="Tells equal names apart.")
    move_count = IntegerField(min_value=1)
    solver_line = FlagField(help_text="The line is the table's proof.")
    name_held = FlagField(help_text=f"Only in the key's own row. {NAME_HELD}")


class RowSerializer(BaseRowSerializer):
    moves = OptionalLineField(help_text="Only once the day is closed.")


class DaySerializer(Serializer[Any]):
    day = DateField()
    closed = BooleanField()
    par = IntegerField(min_value=1)


class RankingSerializer(DaySerializer):
    players = IntegerField(min_value=0)
    histogram = HistogramField()
    results = RowSerializer(many=True)
    me = RowSerializer(allow_null=True, help_text="The key's row, on whatever page it falls.")
    next = URLField(allow_null=True, help_text="The next page.")
    par_line = OptionalLineField(help_text="The table's proof, once the day is closed.")


class NeighbourSerializer(BaseRowSerializer):
    me = BooleanField()


class StandingSerializer(Serializer[Any]):
    day = DateField(source="ranking.day")
    closed = BooleanField(source="ranking.closed")
    par = IntegerField(source="ranking.par", min_value=1)
    name = CharField(source="own.row.name", allow_blank=True)
    name_held = FlagField(source="own.row.name_held", help_text=NAME_HELD)
    name_hidden = FlagField(source="own.name_hidden", help_text=NAME_HIDDEN)
    move_count = IntegerField(source="own.row.move_count", min_value=1)
    moves = LineField(source="own.moves")
    rank = IntegerField(source="own.row.rank", min_value=1)
    players = IntegerField(source="ranking.players", min_value=0)
    over_par = IntegerField(source="own.over_par")
    percent_behind = IntegerField(
        source="own.percent_behind",
        allow_null=True,
        help_text="The share of the other players who took more moves, rounded down.",
    )
    at_par_or_better = IntegerField(source="ranking.at_par_or_better", min_value=0)
    histogram = HistogramField(source="ranking.tally")
    around = NeighbourSerializer(source="own.around", many=True)


class RenameSerializer(Serializer[Any]):
    name = TextField(help_text="Empty takes the name away.")

    def validate_name(self, name: str) -> str:
        return clean_name(name)


class RefusalSerializer(Serializer[Any]):
    code = ChoiceField(list(HTTP_STATUS))
    message = CharField(help_text="For the player, in the language of `Accept-Language`.")
    move_number = OptionalNumberField(min_value=1)
