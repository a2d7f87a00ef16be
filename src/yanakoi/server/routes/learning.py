"""Routes for learning: the guided first games, and hints."""

from typing import Any, Literal
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from yanakoi.coach import hints, lessons
from yanakoi.engine.lesson import LessonScript
from yanakoi.server.http.inputs import Body, Client, RequestKey, Server, TableId, Token, answer
from yanakoi.server.rate import RateLimit
from yanakoi.server.refusal import Refusal
from yanakoi.server.routes.play import Moves
from yanakoi.server.routes.shapes import Created
from yanakoi.server.services import Services
from yanakoi.server.tables import playing

router = APIRouter(prefix="/api", tags=["Learning"])

_HINTS_PER_SECOND, _HINTS_AT_ONCE = 1, 10
_BOT_MOVES_PER_HINT = 2  # a hint thinks as long as this many of a bot's moves
_NOT_YET: dict[str, Any] = {"description": "No body: the search is still being compiled. Ask again."}
_limits: WeakKeyDictionary[Services, RateLimit] = WeakKeyDictionary()


class HintRequest(Body):
    moves: Moves = Field([], description="Moves built but not yet played, as for a preview.")
    version: int | None = Field(None, description="If given, a table at another version refuses.")


class Hint(BaseModel):
    version: int
    move: str
    win: float = Field(description="The chance to win the game after this move, from 0 to 1.")
    error: float = Field(description="The standard error of `win`.")
    reasons: list[dict[str, Any]] = Field(description="True facts in the move's favour, each with a `code`.")


@router.get("/lessons/{game}")
async def lesson_script(game: Literal["koikoi", "yanamaki"]) -> LessonScript:
    """The steps of the guided first game."""
    return lessons.script(game)


@router.post("/lessons/{game}", status_code=201, response_model=Created)
async def lesson(
    game: Literal["koikoi", "yanamaki"], key: RequestKey, server: Server, client: Client
) -> Response:
    """Start the guided first game: an ordinary table with a prepared deal, tagged `lesson`."""
    seats = ["me", f"bot:{lessons.OPPONENT}"]
    made = await server.practice_table(lessons.lesson(game), seats, client, tag="lesson", key=key)
    return answer(made, 201)


@router.post("/tables/{table}/hint", response_model=Hint, responses={202: _NOT_YET})
async def hint(table: TableId, body: HintRequest, token: Token, server: Server, client: Client) -> Response:
    """The best move for the token's seat, from its view alone.

    403 `hints-off` unless all the other seats are bots.
    """
    async with server.tables.open(table) as room:
        seat, version = room.table.player(token), room.version
        if not room.table.hints_allowed:
            raise Refusal("hints-off", "Hints are off between people.")
        if body.version is not None:
            playing.require_version(room.table, body.version)
        view = playing.require_turn(room.table, room.game, seat).preview(body.moves)
    # The search reads the view's memory, and need not be sent its history.
    view = {**view, "events": []}
    if not view["legal_moves"]:
        raise Refusal("not-your-turn", "Those moves end your turn, so there is nothing to hint at.")
    if not _limits.setdefault(server, RateLimit(_HINTS_PER_SECOND, _HINTS_AT_ONCE)).allows(client):
        raise Refusal("too-fast", f"Ask for at most {_HINTS_PER_SECOND} hint a second.")
    seconds = _BOT_MOVES_PER_HINT * server.settings.bot_seconds
    found = await server.thinker.run(hints.hint_if_warm, view, seconds)
    if found is None:
        return Response(status_code=202)
    return answer({"version": version, **found})
