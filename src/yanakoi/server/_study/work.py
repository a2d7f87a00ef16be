"""What the thinking process does with records. They travel as JSON text, which the server need not parse."""

import json
from collections import Counter
from functools import lru_cache
from itertools import islice
from typing import Any

from pydantic_core import to_json

from yanakoi import Game, from_record, records
from yanakoi._errors import InputError, InvalidRecord
from yanakoi.records._labels import checked
from yanakoi.records._review import Plan
from yanakoi.records._steps import before, played, stage

# Five times the longest game of any preset: the turn limit would have to be raised to pass it.
MOST_ENTRIES = 15_000
_LABELS = ("game", "players", "rules", "names", "bots", "date", "result")


def read_upload(content: bytes) -> tuple[str, list[str]]:
    """The record in ASCII, which any database can hold, and notes on its import."""
    notes: list[str] = []
    return json.dumps(_bounded(records.loads(content, notes.append)), separators=(",", ":")), notes


def file_of(text: str) -> tuple[str, str]:
    """A record's file, and the start of a name for it."""
    record = checked(json.loads(text))
    return records.dumps(record), "-".join(filter(None, (record["game"], (record["date"] or "")[:10])))


def outline(text: str) -> bytes:
    record = checked(_bounded(json.loads(text)))
    steps = [
        entry | {"stage": stage(game.view(None, game.event_count))}
        for game, entry in records.steps(record)
        if entry
    ]
    return to_json({key: record[key] for key in _LABELS} | {"steps": steps})


def frames(text: str, seat: int, start: int, count: int) -> bytes:
    found, since, first = [], 0, max(start - 1, 0)
    walk = records.steps(_bounded(json.loads(text)), first)
    for number, (game, _) in enumerate(islice(walk, start - first + count), first):
        if number >= start:
            found.append({"view": game.view(seat, since), "hands": game.position()["hands"]})
        since = game.event_count
    return to_json({"frames": found})


def game_before(text: str, step: int) -> Game:
    record = _bounded(json.loads(text))
    if step > (last := len(played(record))):
        raise InputError(f"there is no step {step}; this game's steps run from 0 to {last}")
    return before(record, step)


@lru_cache(maxsize=2)
def _plan(text: str) -> Plan:
    return Plan(_bounded(json.loads(text)))


def count_moves(text: str) -> int:
    return len(_plan(text))


def judge(text: str, index: int) -> dict[str, Any]:
    return _plan(text).judge(index)


def conclude(text: str, moves: list[dict[str, Any]]) -> dict[str, str]:
    review = _plan(text).conclude(moves)
    return {"content": json.dumps(review), "seats": json.dumps(review["seats"])}


def koikoi_habits(text: str, seat: int) -> dict[str, Any]:
    """The yaku that a seat won rounds with, and for each round in which it called, what came of that."""
    record, offered = json.loads(text), dict[int, int]()
    for game, entry in records.steps(record):
        if entry == {"seat": seat, "move": "koikoi"}:
            view = game.view(seat, game.event_count)
            offered.setdefault(view["round"], view["stop"]["total"])
    rounds = from_record(record).rounds
    return {
        "yaku": Counter(yaku for each in rounds if each["winner"] == seat for yaku in each["yaku"]),
        "calls": [
            {
                "offered": offered[each["round"]],
                "got": each["total"] if each["winner"] == seat else -each["total"],
            }
            for each in rounds
            if each["round"] in offered
        ],
    }


def _bounded(record: dict[str, Any]) -> dict[str, Any]:
    if len(record["log"]) > MOST_ENTRIES:
        raise InvalidRecord(
            f"the server studies records of up to {MOST_ENTRIES:,} entries; use `yanakoi review` for this one"
        )
    return record
