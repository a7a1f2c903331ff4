"""A program written against an earlier release still finds its names, and can still call them."""

import inspect
import json
import pkgutil
from inspect import Parameter

import pytest

from tests.fixtures import RELEASES

NAMES = {
    name: arguments
    for release in RELEASES
    for listing in release.glob("python-names.json")
    for name, arguments in json.loads(listing.read_text()).items()
}
BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD, Parameter.VAR_POSITIONAL)


def signature_of(arguments):
    return inspect.signature(eval(f"lambda {arguments}: None"))


def takes_every_call(now, then):
    """New arguments are welcome where they are optional and move none of the old ones."""
    old, new = then.parameters, now.parameters

    def is_optional(each):
        is_variadic = each.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        return is_variadic or each.default is not Parameter.empty

    def order(parameters):
        return [name for name, each in parameters.items() if each.kind in BY_POSITION]

    return (
        all(name in new and new[name].kind == each.kind for name, each in old.items())
        and order(new)[: len(order(old))] == order(old)
        and all(is_optional(new[name]) for name in new if name not in old or is_optional(old[name]))
    )


@pytest.mark.parametrize("name", NAMES)
def test_it_is_where_it_was_and_takes_the_same_arguments(name):
    value = pkgutil.resolve_name(name)
    if NAMES[name] is not None:
        now = inspect.signature(value)
        assert takes_every_call(now, signature_of(NAMES[name])), f"It took ({NAMES[name]})."


@pytest.mark.parametrize(
    ("now", "is_compatible"),
    [
        ("day, moves=(), *, name", True),
        ("day=None, moves=(), limit=5, *, name, key=None", True),
        ("date, moves=(), *, name", False),
        ("day, moves, *, name", False),
        ("day, limit=5, moves=(), *, name", False),
        ("day, *, moves=(), name", False),
        ("day, moves=(), *, name, key", False),
        ("day, moves=()", False),
    ],
)
def test_which_changes_break_a_caller(now, is_compatible):
    then = signature_of("day, moves=..., *, name")
    assert takes_every_call(signature_of(now), then) == is_compatible
