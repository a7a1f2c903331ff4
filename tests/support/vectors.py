"""The worked examples in `tests/vectors`, which come from separate implementations."""

import json
from datetime import date
from pathlib import Path

from game.klondike.deal import deal

FOLDER = Path(__file__).parent.parent / "vectors"
VECTORS = json.loads((FOLDER / "vectors.json").read_text())
PEER_LINES = [json.loads(row) for row in (FOLDER / "peer-lines.jsonl").read_text().splitlines()]


def deal_of(example):
    return deal(date.fromisoformat(example["day"]), example["candidate"])
