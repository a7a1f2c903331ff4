"""Players of one day, who use the API as a browser does. Every answer is held to the schema."""

import json
from collections import Counter
from datetime import date, datetime, time
from functools import cache

import jsonschema_rs
from django.test import Client

from game.days import SEOUL, table
from leaderboard.models import Result, Tally
from leaderboard.players import player_of, tag_of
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
        self.key = nickname.ljust(32, "_")
        self.hash = player_of(self.key)
        self.tag = tag_of(self.hash)
        self.client = Client(
            headers={"Authorization": f"Bearer {self.key}", "Accept-Language": "en"}
        )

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

    def result(self):
        return Result.objects.get(player=self.hash, day=DAY)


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


def crowd(extras):
    """Results of so many moves over par, named by their numbers and all of the same instant."""
    Result.objects.bulk_create(
        Result(
            day=DAY,
            player=player_of(str(number)),
            name=str(number),
            line="D",
            line_hash=number,
            move_count=PAR + extra,
            reached_at=NOON,
        )
        for number, extra in enumerate(extras)
    )
