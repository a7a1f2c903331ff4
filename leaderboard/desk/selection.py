"""Which rows a form is about, and what they were when the reviewer saw them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy

from leaderboard.desk.moderation import MOST_ROWS
from leaderboard.desk.staleness import Changed, rows_to_decide, version_of

LONGEST_NOTE = 300
_AS_SEEN = r"^([0-9]{1,18}:[0-9a-f]+( |$))*$"


def as_seen(rows: Iterable[Any]) -> str:
    """One field for all of them, since Django refuses a form with over a thousand."""
    return " ".join(f"{row.id}:{version_of(row)}" for row in rows)


def _versions_by_id(seen: str) -> dict[int, str]:
    return {int(pk): version for pk, version in (pair.split(":") for pair in seen.split())}


class Group(NamedTuple):
    """Rows that one button decides. Of more than one action can take, the first are decided."""

    rows: Sequence[Any]

    @property
    def seen(self) -> str:
        return as_seen(self.rows[:MOST_ROWS])

    @property
    def left_over(self) -> int:
        return max(len(self.rows) - MOST_ROWS, 0)


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends it as two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DecisionForm(forms.Form):
    """Its rows are a whole `group`, or those ticked of the ones `seen`."""

    note = NoteField(label=gettext_lazy("Note"), required=False, max_length=LONGEST_NOTE)
    group = forms.RegexField(_AS_SEEN, required=False, strip=True)
    seen = forms.RegexField(_AS_SEEN, required=False, strip=True)
    shown_at = forms.DateTimeField(required=False)
    last_decision = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)
    select_across = forms.BooleanField(required=False, widget=forms.HiddenInput)
    post = forms.BooleanField(required=False)  # the yes to the question, as Django calls it

    class Meta:
        """Without one, the django-stubs plugin for mypy waits for it for ever."""

    def clean_group(self) -> dict[int, str]:
        return _versions_by_id(self.cleaned_data["group"])

    def clean_seen(self) -> dict[int, str]:
        return _versions_by_id(self.cleaned_data["seen"])

    def rows(self, model: type[Any], ids: Collection[int]) -> list[Any]:
        """Raises `Changed` if one is gone, or is not as it was seen."""
        rows = list(rows_to_decide(model).filter(pk__in=ids).order_by("pk"))
        versions = {**self.cleaned_data["seen"], **self.cleaned_data["group"]}
        changed = [row for row in rows if versions.get(row.pk) not in (None, version_of(row))]
        if changed or len(rows) < len(ids):
            raise Changed
        return rows
