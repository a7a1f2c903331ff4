"""A whole challenge in Firefox and in WebKit, by real clicks and keys."""

import json
import sys
from datetime import date

import pytest

from game.days import calendar
from tests.support.api import ranking
from tests.support.board import todays_deal
from tests.support.error_listener import listening_for_errors
from tests.support.firefox import firefox
from tests.support.lines import win
from tests.support.server import wait_until
from tests.support.webkit import webkit

ONLY_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is Linux's.")

# A point where a click reaches the element, or the cards on it. A covered card shows its top.
POINT_ON = """(selector) => {
    const element = document.querySelector(selector);
    if (!element) return null;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const { pile } = element.dataset;
    const reaches = (point) => {
        const found = document.elementFromPoint(...point);
        return element.contains(found) || (pile && found?.closest(`[data-at="${pile}"]`));
    };
    return [height / 2, 6].map((down) => [x + width / 2, y + down].map(Math.round)).find(reaches);
}"""


@pytest.fixture(params=[firefox, pytest.param(webkit, marks=ONLY_ON_LINUX)])
def engine(request, tmp_path):
    with request.param(tmp_path) as running:
        yield running


@pytest.fixture
def address(site):
    with listening_for_errors(site) as url:
        yield url


def wait_for(engine, expression):
    def outcome():
        errors, value = engine.evaluate(f"[scriptErrors, {expression}]")
        assert errors == []
        return value

    return wait_until(outcome, expression)


def expect(engine, selector):
    wait_for(engine, f"!!document.querySelector({json.dumps(selector)})")


def click(engine, selector):
    x, y = wait_for(engine, f"({POINT_ON})({json.dumps(selector)})")
    actions = [
        {"type": "pointerMove", "x": x, "y": y, "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    engine.perform({"type": "pointer", "id": "mouse", "actions": actions})


def type_text(engine, text):
    actions = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
    engine.perform({"type": "key", "id": "keyboard", "actions": actions})


def play(engine, moves):
    for count, move in enumerate(moves, start=1):
        if move in ("D", "R"):
            click(engine, '[data-pile="stock"]')
        else:
            card, place = move.split("-")
            click(engine, f'[data-card="{card}"]')
            click(engine, f'[data-pile="{card[1] if place == "F" else place}"]')
        expect(engine, f'[data-board][data-moves="{count}"]')


def test_a_challenge_is_played_posted_and_ranked(engine, site, address):
    deal, name = todays_deal(), type(engine).__name__.lower()
    engine.open(f"{address}/d/{deal.day}/")
    expect(engine, '[data-board][data-state="playing"]')
    click(engine, '[data-action="challenge"]')
    click(engine, '[data-action="hint"]')
    expect(engine, "[data-hint]")
    play(engine, deal.proof)
    expect(engine, '[data-board][data-state="won"]')

    click(engine, 'input[name="name"]')
    type_text(engine, name)
    click(engine, '[data-action="post"]')
    expect(engine, "[data-rank]")
    [row] = [row for row in ranking(site.url, deal.day)["results"] if row["name"] == name]
    assert row["move_count"] == deal.par

    engine.open(f"{address}/d/{deal.day}/")
    expect(engine, f'[data-rank="{row["rank"]}"]')

    # The silence so far means something only if an error is heard.
    engine.evaluate("void setTimeout(() => { throw new Error() })")
    wait_until(lambda: engine.evaluate("scriptErrors.length"), "the error to be heard")


def test_a_win_is_reviewed(engine, address):
    deal = calendar.table()[date(2026, 1, 31)]
    save = {"v": 1, "day": str(deal.day), "challenge": True, "moves": win(deal, 1)}
    engine.open(f"{address}/guide/")
    engine.evaluate(f"localStorage.setItem('haru.past', {json.dumps(json.dumps(save))})")
    engine.open(f"{address}/d/{deal.day}/#review")
    expect(engine, f'[data-review="done"] [data-moment="{deal.par}"][data-cost="1"]')
    click(engine, '[data-kind="knowable"]')
    expect(engine, f'[data-board][data-moves="{deal.par - 1}"]')
    click(engine, "[data-timeline]")
    wait_for(engine, "[51, 52].includes(+document.querySelector('[data-board]').dataset.moves)")
