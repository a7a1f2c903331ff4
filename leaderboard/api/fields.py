"""The API's kinds of value. DRF's own would take 7 for a name, and 20260102 for a day."""

import re
from datetime import date
from typing import Any, NoReturn

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import ValidationError
from rest_framework.fields import Field, IntegerField, SkipField

from game.days.calendar import parse_day
from game.klondike.cards import RANKS, SUITS
from game.klondike.notation import ALL_MOVES, Move
from game.klondike.position import COLUMNS
from leaderboard.errors import Refusal, malformed
from leaderboard.keys import KEY_PATTERN, KeyHash, hash_key
from leaderboard.results.ranking import LARGEST_PAGE, Cursor
from leaderboard.results.submit import MAX_MOVES

ID_PATTERN = "[0-9]{1,18}"
MOVE_PATTERN = f"^(D|R|[{RANKS}][{SUITS}]-[1-{COLUMNS}F])$"


class StrictField(Field[Any, Any, Any, Any]):
    """Says what it expects in one sentence, whether its value is missing, null or wrong."""

    def expectation(self) -> str:
        raise NotImplementedError

    def fail(self, key: str = "invalid", **kwargs: Any) -> NoReturn:
        raise ValidationError(self.expectation() % {"field": self.field_name}, code=key)

    def to_representation(self, value: Any) -> Any:
        return value


@extend_schema_field(OpenApiTypes.STR)
class TextField(StrictField):
    def expectation(self) -> str:
        return _("“%(field)s” must be text.")

    def to_internal_value(self, data: object) -> str:
        return data if isinstance(data, str) else self.fail()


@extend_schema_field(OpenApiTypes.DATE)
class DayField(StrictField):
    def expectation(self) -> str:
        return _("“%(field)s” must be a date, written like 2026-12-25.")

    def to_internal_value(self, data: Any) -> date:
        try:
            return parse_day(data)
        except (TypeError, ValueError):
            self.fail()


@extend_schema_field(
    {"type": "array", "items": {"type": "string", "pattern": MOVE_PATTERN}, "maxItems": MAX_MOVES}
)
class LineField(StrictField):
    """A whole line, since a field for each move would take longer than the replay."""

    def expectation(self) -> str:
        return _("“%(field)s” must be a list.")

    def to_internal_value(self, data: object) -> list[Move]:
        if not isinstance(data, list):
            self.fail()
        if len(data) > MAX_MOVES:
            message = _("This game is too long to post: the limit is %(moves)s moves.")
            raise Refusal("too_large", message % {"moves": f"{MAX_MOVES:,}"})
        for number, move in enumerate(data, start=1):
            if not (isinstance(move, str) and move in ALL_MOVES):
                reason = _("Move %(number)s is not written like D, R, 7H-3 or AS-F.")
                raise malformed(reason % {"number": number}, number)
        return data


@extend_schema_field({"type": "string", "pattern": f"^{KEY_PATTERN.pattern}$"})
class KeyField(StrictField):
    """Its value is the key's hash."""

    def expectation(self) -> str:
        return _("“%(field)s” must be a whole player key. The link may have been cut off.")

    def to_internal_value(self, data: object) -> KeyHash:
        is_key = isinstance(data, str) and KEY_PATTERN.fullmatch(data)
        return hash_key(str(data)) if is_key else self.fail()


class LimitField(StrictField):
    def expectation(self) -> str:
        return _("“%(field)s” must be a whole number, 1 or more.")

    def to_internal_value(self, data: str) -> int:
        # Nine digits are over the limit already, and `int` refuses thousands of them.
        found = re.fullmatch("0*([1-9][0-9]{0,8})[0-9]*", data) or self.fail()
        return min(int(found[1]), LARGEST_PAGE)


class CursorField(StrictField):
    def expectation(self) -> str:
        return _("“%(field)s” must come from the address in “next”.")

    def to_internal_value(self, data: str) -> Cursor:
        try:
            return Cursor.parse(data)
        except ValueError:
            self.fail()


class RowNumberField(CursorField):
    def to_internal_value(self, data: str) -> Any:
        return int(data) if re.fullmatch(ID_PATTERN, data) else self.fail()


class LeftOutIfEmpty(Field[Any, Any, Any, Any]):
    """Makes the field that it is mixed into appear only when it has something to say."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, required=False, **options)

    def get_attribute(self, instance: object) -> Any:
        if value := super().get_attribute(instance):
            return value
        raise SkipField


@extend_schema_field(OpenApiTypes.BOOL)
class FlagField(LeftOutIfEmpty):
    def to_representation(self, value: object) -> bool:
        return True


class OptionalLineField(LeftOutIfEmpty, LineField):
    pass


class OptionalNumberField(LeftOutIfEmpty, IntegerField):
    pass
