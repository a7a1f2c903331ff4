"""The JSON of circles."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateField,
    Field,
    IntegerField,
    ListField,
    RegexField,
    Serializer,
)

from leaderboard.api.fields import (
    FlagField,
    LeftOutIfEmpty,
    OptionalLineField,
    StrictField,
    TextField,
)
from leaderboard.api.serializers import NAME_HELD, DaySerializer, PlainRowSerializer, shared
from leaderboard.circles.models import INVITE_PATTERN
from leaderboard.circles.tables import Glance
from leaderboard.errors import Refusal
from leaderboard.names.cleaning import clean_name


class NameField(TextField):
    """Cleaned as a result's name is, but it may not be left empty."""

    def to_internal_value(self, data: object) -> str:
        of_circle = self.field_name == "name"
        if name := clean_name(super().to_internal_value(data), of_circle=of_circle):
            return name
        if not of_circle:
            raise Refusal("malformed", _("Please give a name that the circle will know you by."))
        raise Refusal("malformed", _("Please give the circle a name."))


@extend_schema_field(OpenApiTypes.BOOL)
class SwitchField(StrictField):
    def expectation(self) -> str:
        return _("“%(field)s” must be true or false.")

    def to_internal_value(self, data: object) -> bool:
        return data if isinstance(data, bool) else self.fail()


@extend_schema_field(OpenApiTypes.URI)
class AddressField(Field[Any, Any, Any, Any]):
    def to_representation(self, value: str) -> str:
        return f"{self.context['origin']}{value}"


class WatchField(LeftOutIfEmpty, AddressField):
    def to_representation(self, value: Any) -> str:
        return super().to_representation(reverse("watch", args=[self.context["day"], value]))


class CircleNameSerializer(Serializer[Any]):
    name = NameField()


class NewCircleSerializer(CircleNameSerializer):
    member_name = NameField()
    attempt = TextField(
        required=False,
        help_text="Any random text. Sent again with it, this starts no second circle.",
    )


class JoinSerializer(Serializer[Any]):
    invite = TextField()
    member_name = NameField()
    if_name_is_free = SwitchField(
        required=False,
        help_text="Refuses a newcomer with `name_taken` if a member is seen by this name.",
    )


class CircleSerializer(Serializer[Any]):
    """A circle, as one member sees it."""

    id = IntegerField(source="circle_id")
    name = CharField(source="circle_name", allow_blank=True)
    invite = RegexField(f"^{INVITE_PATTERN}$", source="circle.invite")
    url = AddressField(source="circle.invitation_path", help_text="The invitation's page.")
    members = IntegerField(source="size", min_value=1)
    keeper = BooleanField(source="is_keeper")
    member_name = CharField(source="name", help_text="The key's own name in the circle.")
    first_week = DateField(
        allow_null=True, help_text="The Monday of the first week that the key is ranked in."
    )
    name_held = FlagField(source="circle.name_held", help_text="Only its author sees the name.")
    member_name_held = FlagField(source="name_held", help_text=NAME_HELD)


class MemberSerializer(Serializer[Any]):
    member = IntegerField()
    name = CharField(allow_blank=True, help_text="Empty to others while it is held or hidden.")
    me = BooleanField()


class GlanceRowSerializer(MemberSerializer):
    rank = IntegerField(min_value=1, allow_null=True, help_text="Within the circle.")
    move_count = IntegerField(min_value=1, allow_null=True)
    name_held = FlagField(help_text=f"Only in the key's own row. {NAME_HELD}")


class TableRowSerializer(GlanceRowSerializer):
    moves = OptionalLineField(help_text="Once the day is closed, while the answer has room.")
    watch = WatchField(source="result_id", help_text="Once the day is closed: the line's page.")


class TableSerializer(DaySerializer):
    results = TableRowSerializer(many=True)


class GlanceSerializer(CircleSerializer):
    posted = IntegerField(min_value=0, help_text="How many members have a result.")
    results = GlanceRowSerializer(many=True, help_text="The leaders, and the key's own row.")

    def to_representation(self, instance: Glance) -> dict[str, Any]:
        circle = shared(CircleSerializer, **self.context).to_representation(instance.member)
        results = self.fields["results"].to_representation(instance.results)
        return {**circle, "posted": instance.posted, "results": results}


class GlancesSerializer(DaySerializer):
    circles = GlanceSerializer(many=True)


class WeekDaySerializer(Serializer[Any]):
    day = DateField()
    par = IntegerField(min_value=1, allow_null=True)


class WeekRowSerializer(PlainRowSerializer, MemberSerializer):
    over_par = ListField(child=IntegerField(allow_null=True), help_text="One for each of `days`.")


class WeekSerializer(Serializer[Any]):
    days = WeekDaySerializer(many=True)
    results = WeekRowSerializer(many=True)
