"""The file that carries all of a device's games to another. docs/device.md describes it."""

import json
from typing import Annotated, Any, Literal

from yanakoi.device.store import Kept, Store, encoded
from yanakoi.engine.compat import TypedDict
from yanakoi.engine.limits import Limits
from yanakoi.host.shapes import Count
from yanakoi.host.states import bare_record
from yanakoi.host.study_shapes import Review
from yanakoi.host.table import Miss

FORMAT, VERSION = "yanakoi-games", 1
MOST_BYTES = 50_000_000
Time = Annotated[float, Limits(ge=0, le=2**37)]
Id = Annotated[str, Limits(min_length=14, max_length=14)]


class FiledSeat(TypedDict):
    unaided: bool
    tally: dict[str, Count]
    misses: list[Miss]


class FiledTable(TypedDict):
    id: Id
    created: Time
    updated: Time
    tag: Literal["lesson", "practice"] | None
    rematch: Id | None
    tokens: list[Annotated[str, Limits(min_length=1, max_length=200)] | None]
    unaided: bool
    seats: list[FiledSeat]
    record: dict[str, Any]
    review: Review | None


class FiledUpload(TypedDict):
    id: Id
    record: dict[str, Any]
    review: Review | None


class GamesFile(TypedDict):
    tables: list[FiledTable]
    uploads: list[FiledUpload]


async def export_games(store: Store, page: str) -> str:
    """The file, with a line for each game. `page` is JSON.

    A review can be made again, so those that would take the file past the limit for an import are left out.
    """
    games: dict[str, dict[str, str]] = {"tables": {}, "uploads": {}}
    for table_id in await store.ids("tables"):
        head, log = await store.read(table_id, "tables", "logs")
        assert head and log
        games["tables"][table_id] = _filed(Kept.from_text(head), log)
    for upload_id in await store.ids("uploads"):
        [text] = await store.read(upload_id, "uploads")
        games["uploads"][upload_id] = f'{{"id":"{upload_id}","record":{text},"review":null}}'
    room = MOST_BYTES - len(_whole(games, page).encode())
    for filed in games.values():
        for record_id, text in filed.items():
            [review] = await store.read(record_id, "reviews")
            if review and len(review) <= room:
                filed[record_id], room = text.removesuffix("null}") + review + "}", room - len(review)
    return _whole(games, page)


def _filed(kept: Kept, log: str) -> str:
    table = kept.table
    filed: FiledTable = {
        "id": table.id,
        "created": table.created_at,
        "updated": table.seen_at,
        "tag": table.tag,  # type: ignore[typeddict-item]
        "rematch": table.rematch,
        "tokens": kept.tokens,
        "unaided": table.unaided,
        "seats": [
            {"unaided": seat.unaided, "tally": seat.tally, "misses": seat.misses} for seat in table.seats
        ],
        "record": bare_record(table, json.loads(log)),
        "review": None,
    }
    return encoded(filed)


def _whole(games: dict[str, dict[str, str]], page: str) -> str:
    lists = [f'"{kind}":[\n' + ",\n".join(filed.values()) + "\n]" for kind, filed in games.items()]
    return ",\n".join([f'{{"format":"{FORMAT}","version":{VERSION}', *lists, f'"page":{page}}}\n'])
