"""Players of one day, who use the API as a browser does. Every answer is held to the schema."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, time, timedelta
from functools import cache

import jsonschema_rs
from django.db import connection
from django.test import Client

from game.days.calendar import SEOUL, table
from leaderboard.keys import hash_key, owner_of
from leaderboard.models import Result, Tally, tag_of
from tests.support import lines

DAY = date(2026, 1, 2)
NOON = datetime.combine(DAY, time(12), SEOUL)
DEAL = table()[DAY]
PAR = DEAL.par


def win(extra=0):
    return lines.win(DEAL, extra)


def spoiled(number):
    return lines.spoiled(DEAL, number)


class Player:
    def __init__(self, nickname):
        self.nickname = nickname
        self.key = nickname.ljust(32, "_")
        self.hash = hash_key(self.key)
        self.tag = tag_of(self.hash)
        self.client = Client(
            headers={"Authorization": f"Bearer {self.key}", "Accept-Language": "en"}
        )

    @property
    def id(self):
        return owner_of(self.hash).player

    def post(self, moves, day=DAY, **fields):
        return self.send(json.dumps({"day": str(day), "moves": moves, **fields}))

    def send(self, body, content_type="application/json", **extra):
        response = self.client.generic("POST", "/api/v1/results/", body, content_type, **extra)
        return held_to_schema(response, "/api/v1/results/")

    def ranking(self, day=DAY, **query):
        return get_ranking(day, self.client, **query).json()

    def delete_result(self, day=DAY):
        response = self.client.delete(f"/api/v1/days/{day}/result/")
        return held_to_schema(response, "/api/v1/days/{day}/result/")

    def delete_everything(self):
        return held_to_schema(self.client.delete("/api/v1/me/"), "/api/v1/me/")

    def ask(self, method, route, body=None, query=None, **parts):
        """The route is named as in the schema, like `days/{day}/result/`."""
        response = self.client.generic(
            method,
            "/api/v1/" + route.format(**{"day": DAY} | parts),
            "" if body is None else json.dumps(body),
            "application/json",
            query_params=query,
        )
        return held_to_schema(response, f"/api/v1/{route}")

    def standing(self, day=DAY):
        return self.ask("GET", "days/{day}/result/", day=day)

    def rename(self, name, day=DAY):
        return self.ask("PATCH", "days/{day}/result/", {"name": name}, day=day)

    def me(self, **query):
        return self.ask("GET", "me/", query=query).json()

    def link(self, other):
        return self.ask("POST", "me/link/", {"key": other.key})

    def merge(self, other):
        return self.ask("POST", "me/merge/", {"key": other.key})

    def start_circle(self, name="가족", member_name=None):
        names = {"name": name, "member_name": self.nickname if member_name is None else member_name}
        return self.ask("POST", "circles/", names)

    def join(self, circle, member_name=None):
        name = self.nickname if member_name is None else member_name
        return self.ask("POST", "circles/join/", {"invite": circle["invite"], "member_name": name})

    def circle_table(self, circle, day=DAY):
        return self.ask("GET", "circles/{circle}/days/{day}/", circle=circle["id"], day=day)

    def remove_member(self, circle, member="me"):
        route = "circles/{circle}/members/{member}/"
        return self.ask("DELETE", route, circle=circle["id"], member=member)

    def result(self):
        return Result.objects.get(player=self.id, day=DAY)


def get_ranking(day=DAY, client=None, **query):
    response = (client or Client()).get(f"/api/v1/days/{day}/ranking/", query)
    return held_to_schema(response, "/api/v1/days/{day}/ranking/")


def standings(day=DAY):
    """The public ranking as (rank, name, moves over par)."""
    assert_true_tally()
    rows = get_ranking(day).json()["results"]
    return [(row["rank"], row["name"], row["move_count"] - PAR) for row in rows]


def assert_true_tally():
    recount = Counter(Result.objects.filter(removed=False).values_list("day", "move_count"))
    tally = {(bar.day, bar.move_count): bar.players for bar in Tally.objects.exclude(players=0)}
    assert tally == recount


def refusal(response):
    return response.status_code, response.json()["code"]


def held_to_schema(response, path):
    operation = served_schema()["paths"][path][response.request["REQUEST_METHOD"].lower()]
    described = operation["responses"][str(response.status_code)]
    assert all(header in response.headers for header in described.get("headers", ()))
    assert response["Cache-Control"] == "no-store"
    assert not response.cookies
    if "content" in described:
        validator_of(described["content"][response["Content-Type"]]["schema"]["$ref"]).validate(
            response.json()
        )
    else:
        assert response.content == b""
    return response


@cache
def served_schema():
    return Client().get("/api/v1/schema/").json()


@cache
def validator_of(reference):
    """Stricter than the schema itself: a field that it does not describe is an error too."""

    def as_json_schema(node):
        if node.get("type") == "object":
            node["additionalProperties"] = False
        return {"anyOf": [node, {"type": "null"}]} if node.pop("nullable", False) else node

    components = json.loads(json.dumps(served_schema()["components"]), object_hook=as_json_schema)
    return jsonschema_rs.validator_for(
        {"$ref": reference, "components": components}, validate_formats=True
    )


def at_once(jobs):
    """Runs them on threads, each with a database connection of its own."""

    def run(job):
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(run, jobs))


def give_history(player, move_counts):
    """A result for each day from the tests' own on, with a line of that many moves."""
    Result.objects.bulk_create(
        Result(
            day=DAY + timedelta(days=number),
            player=player.hash,
            line=" ".join(["KS-1"] * count),
            line_hash=1,
            move_count=count,
            reached_at=NOON,
        )
        for number, count in enumerate(move_counts)
    )


def crowd(extras):
    """Results of so many moves over par, named by their numbers and all of the same instant."""
    Result.objects.bulk_create(
        Result(
            day=DAY,
            player=hash_key(str(number)),
            name=str(number),
            line="D",
            line_hash=number,
            move_count=PAR + extra,
            reached_at=NOON,
        )
        for number, extra in enumerate(extras)
    )
