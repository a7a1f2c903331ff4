"""One day of play goes to a sound site and to one with a broken rule. Mended, they agree."""

import random
import re
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import transaction

from game.days.calendar import closes_at
from game.klondike import replay
from leaderboard.models import FaultCount, Result
from leaderboard.players.expiry import expire
from tests.leaderboard.player import DAY, NOON, Player, assert_true_tally, win
from tests.leaderboard.reviewer import ROUND, Reviewer, confirm, forms_of
from tests.support.lines import broken_play

BROWSERS = 16
TAMPERER, ORIGINAL, COPIER = range(BROWSERS, BROWSERS + 3)
STEPS = 330
NAMES = [None, None, "", "봄이", "Mina", "느린 거북", "Jun", "010-1234-5678"]
WEIGHTS = {"shorten": 60, "resend": 8, "longer": 6, "copy": 12, "rename": 8, "delete": 2}


def plan_a_day(seed):
    """Each step is a browser's number, what it does, and with what. From 25 over par, a win meets
    the bug; some browsers shorten their way out of it, and the first two never tire."""
    chance = random.Random(seed)
    bests = {number: chance.randrange(32, 70) for number in range(BROWSERS)} | {0: 99, 1: 95}
    steps = [(number, "post", (extra, f"Player {number}")) for number, extra in bests.items()]
    steps += [(number, "join", f"Member {number}") for number in range(0, BROWSERS, 2)]
    later = []
    for _ in range(STEPS):
        number = chance.choice([0, 0, 0, 1, 1, *range(BROWSERS)])
        [deed], name = chance.choices([*WEIGHTS], [*WEIGHTS.values()]), chance.choice(NAMES)
        if deed == "rename":
            later.append((number, deed, name or ""))
        elif deed == "delete":
            later.append((number, chance.choice(["delete_result", "delete_everything"]), None))
        else:
            sent = chance.choice([what[0] for _, did, what in steps + later if did == "post"][-20:])
            extra = {
                "shorten": max(bests[number] - chance.randint(1, 3), 1),
                "resend": bests[number],
                "longer": bests[number] + chance.randint(1, 9),
                "copy": sent,
            }[deed]
            if deed == "copy" and number < 2:
                continue
            bests[number] = min(bests[number], extra)
            later.append((number, "post", (extra, name)))
    links = [(number, "link", number + 1) for number in (4, 6, 8, 9)]
    for step in links + [(TAMPERER, "tamper", length) for length in range(30, 37)]:
        later.insert(chance.randrange(len(later)), step)
    # The copied line is never ranked: its player has left the bug behind before the mend.
    copied = [(ORIGINAL, 120), (COPIER, 120), (ORIGINAL, 24)]
    return steps + later + [(number, "post", (extra, None)) for number, extra in copied]


def browser(number):
    player = Player(f"p{number}")
    player.client.defaults["REMOTE_ADDR"] = f"203.0.113.{number}"
    return player


class Site:
    def __init__(self, clock):
        self.clock, self.desk, self.accused = clock, Reviewer(), set()
        self.browsers = [browser(number) for number in range(COPIER + 1)]
        self.host = Player("host")
        self.circle = self.host.start_circle().json()

    def play(self, steps):
        for minute, (number, deed, what) in enumerate(steps):
            self.clock.move_to(NOON + timedelta(minutes=3 * minute), tick=False)
            player = self.browsers[number]
            if deed == "post":
                extra, name = what
                player.post(win(extra), **({} if name is None else {"name": name}))
            elif deed == "tamper":
                player.post(["R", *win(what)], name="Tamperer")  # with the bug's own fault
            elif deed == "join":
                player.join(self.circle, what)
            elif deed == "link":
                player.link(self.browsers[what])
            else:
                getattr(player, deed)(*[what] if deed == "rename" else [])
            if minute % 40 == 39:
                self.look()

    def look(self):
        page = self.desk.client.get(ROUND)
        self.accused |= set(re.findall(r"#(\w{4})</span></a> <span[^>]*>One player", page.text))
        self.accused |= set(re.findall("One network", page.text))
        return page

    def do_the_round(self):
        self.clock.move_to(closes_at(DAY) + timedelta(hours=2))
        expire()
        for saying, action in [("the bug was ours", "replay_again"), ("010-", "pass_name")]:
            while cards := [c for c in forms_of(self.look(), saying) if action in c.actions]:
                page = cards[0].send(action)
                if "question-card" in page.text:
                    confirm(page)

    def outcome(self):
        assert_true_tally()
        ranking = self.host.ranking()["results"]
        results = Result.objects.ranked().filter(day=DAY)
        # By browser, since which of two linked browsers gives its tag depends on what is stored.
        browsers = {each.id: number for number, each in enumerate(self.browsers)}
        table = self.host.circle_table(self.circle).json()["results"]
        return {
            "ranking": [(row["rank"], row["name"], row["moves"]) for row in ranking],
            "order": [(browsers[row.player], row.reached_at) for row in results],
            "copies": [browsers[row.player] for row in results if row.same_as_another],
            "circle": [(row["rank"], row["name"], row["move_count"]) for row in table],
        }


@contextmanager
def new_site(clock):
    with transaction.atomic():
        clock.move_to(NOON)
        yield Site(clock)
        transaction.set_rollback(True)


@pytest.mark.parametrize("seed", [1, 2])
def test_after_the_mend_both_sites_agree(db, clock, monkeypatch, seed):
    steps, tamperer = plan_a_day(seed), browser(TAMPERER)
    with new_site(clock) as sound:
        sound.play(steps)
        sound.do_the_round()
        expected = sound.outcome()
    assert {COPIER} < set(expected["copies"])

    with new_site(clock) as broken:
        with monkeypatch.context() as bug:
            bug.setattr(replay, "play", broken_play)
            broken.play(steps)
        assert 0 < Result.objects.count() < len(expected["order"])
        assert FaultCount.objects.filter(not_kept__gt=0).exists()
        broken.do_the_round()
        assert broken.outcome() == expected
    assert sound.accused == broken.accused == {tamperer.tag}
