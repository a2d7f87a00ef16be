"""Routes for a recorded game: upload, download, replay, review, play on."""

import base64
import hashlib
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, Field

from yanakoi.server import credentials
from yanakoi.server.http.inputs import Body, Client, RequestKey, Server, answer
from yanakoi.server.refusal import Refusal
from yanakoi.server.routes.shapes import Created
from yanakoi.server.services import Services
from yanakoi.server.study import old_reviews, store, work

router = APIRouter(prefix="/api/records", tags=["Records"])

RecordId = Annotated[str, Path(description="An upload's id, or the id of a table whose game has ended.")]
_FILE = {
    "requestBody": {
        "required": True,
        "description": "The bytes of a yanakoi record or a KoiKoi-AI game file, up to 5 MB.",
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Uploaded(BaseModel):
    record: str = Field(description="Its id. Whoever knows it can see the game, at `/#/review/<id>`.")
    notes: list[str] = Field(description="What the import had to add.")


class Frame(BaseModel):
    view: dict[str, Any] = Field(description="The seat's view, with the events since the frame before.")
    hands: list[list[str]]


class Frames(BaseModel):
    frames: list[Frame]


class ReviewState(BaseModel):
    status: Literal["none", "running", "ready"]
    progress: float = Field(description="From 0 to 1.")
    review: dict[str, Any] | None


class PlayOnRequest(Body):
    step: int = Field(ge=0, le=2**31, description="Play from just before this step.")
    seat: int = Field(ge=0, le=3)
    bot: str = Field("expert", description="The bot for every other seat.")
    name: str | None = None


async def _text(server: Services, record_id: str) -> str:
    return await server.database.read(partial(store.record_text, record_id=record_id))


def _json(content: bytes | str, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


@router.post("", status_code=201, response_model=Uploaded, openapi_extra=_FILE)
async def upload(request: Request, client: Client, server: Server) -> Response:
    """Check a game file and keep it. The same game always gets the same id."""
    content, notes = await server.desk.think(client, work.read_upload, await request.body())
    record_id = base64.b32encode(hashlib.sha256(content.encode()).digest())[:14].decode().lower()
    add = partial(store.add_record, record_id=record_id, content=content, client=credentials.digest(client))
    await server.database.write(add)
    return answer({"record": record_id, "notes": notes}, 201)


@router.get("/{record}", response_model=dict[str, Any])
async def download(record: RecordId, client: Client, server: Server) -> Response:
    """The record as a file. 409 for a table whose game has not ended."""
    content, name = await server.desk.think(client, work.file_of, await _text(server, record))
    response = _json(content)
    response.headers["Content-Disposition"] = f'attachment; filename="{name}-{record[:6]}.json"'
    return response


@router.get("/{record}/outline", response_model=dict[str, Any])
async def outline(record: RecordId, client: Client, server: Server) -> Response:
    """The record's rules, names, date, result and `outcomes`, and its `steps`: moves and resignations."""
    return _json(await server.desk.think(client, work.outline, await _text(server, record)))


@router.get("/{record}/frames", response_model=Frames)
async def frames(
    record: RecordId,
    client: Client,
    server: Server,
    seat: Annotated[int, Query(ge=0, le=3)] = 0,
    start: Annotated[int, Query(ge=0, le=2**31)] = 0,
    count: Annotated[int, Query(ge=1, le=100)] = 50,
) -> Response:
    """Positions as a seat saw them, with every hand. Frame N is before step N, and the last is the end."""
    return _json(
        await server.desk.think(client, work.frames, await _text(server, record), seat, start, count)
    )


@router.post("/{record}/review", response_model=ReviewState)
async def start_review(record: RecordId, client: Client, server: Server) -> Response:
    """Start the review in the background, unless it is under way or ready."""
    await server.desk.reviews.start(record, await _text(server, record), client)
    return await review(record, client, server)


@router.get("/{record}/review", response_model=ReviewState)
async def review(record: RecordId, client: Client, server: Server) -> Response:
    """How far the review is, and the review once it is ready. After `none`, post to start it."""
    progress, content = await server.desk.reviews.state(record)
    if progress is None:
        await _text(server, record)
    if content and old_reviews.is_old(content):
        content = (await old_reviews.update(server.database, server.desk, client, record))["content"]
    status = "ready" if content else "none" if progress is None else "running"
    return _json(f'{{"status":"{status}","progress":{progress or 0},"review":{content or "null"}}}')


@router.post("/{record}/tables", status_code=201, response_model=Created)
async def play_on(
    record: RecordId, body: PlayOnRequest, client: Client, key: RequestKey, server: Server
) -> Response:
    """Play on from any position against bots. What was dealt stays as it was; later deals are new."""
    game = await server.desk.think(client, work.game_before, await _text(server, record), body.step)
    if body.seat >= game.players:
        raise Refusal("bad-request", f"This game's seats run from 0 to {game.players - 1}.")
    seats = ["me" if seat == body.seat else f"bot:{body.bot}" for seat in range(game.players)]
    made = await server.practice_table(game, seats, client, name=body.name, tag="practice", key=key)
    return answer(made, 201)
