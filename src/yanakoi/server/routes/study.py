"""Routes for a player's statistics, and for the adviser."""

import json
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from yanakoi.server import credentials
from yanakoi.server.http.inputs import Body, Client, Server, answer
from yanakoi.server.routes.lobby import HeldSeat
from yanakoi.server.storage import store as tables
from yanakoi.server.study import adviser, old_reviews, store, work

router = APIRouter(prefix="/api", tags=["Studying"])

Card = Annotated[str, Field(max_length=40, examples=["jan-crane"])]
Cards = Annotated[list[Card], Field(max_length=48)]
Points = Annotated[list[Annotated[int, Field(ge=0, le=10_000)]], Field(min_length=2, max_length=2)]


class StatisticsRequest(Body):
    tables: list[HeldSeat] = Field(max_length=25)


class Call(BaseModel):
    offered: int = Field(description="What stopping would have paid at the round's first call.")
    got: int = Field(description="What the round paid instead; negative if it paid the opponent.")


class PlayedGame(BaseModel):
    table: str
    game: str
    date: str
    seat: int
    opponents: list[dict[str, str | None]] = Field(description="Each has a `name` and a `bot`.")
    result: Literal["won", "shared", "lost"]
    yaku: dict[str, int] = Field(description="How many rounds were won with each.")
    calls: list[Call]
    review: dict[str, Any] | None = Field(description="This seat's part of the review, once there is one.")


class Statistics(BaseModel):
    games: list[PlayedGame]


class AdviceRequest(Body):
    """A Koi-Koi table as the asker sees it. In each pair, the asker comes first."""

    rules: dict[str, Any] = Field({}, examples=[{"preset": "standard"}])
    question: Literal["play", "take", "decide"] = "play"
    hand: Cards = Field([])
    field: Cards = Field([])
    captured: list[Cards] = Field([[], []], min_length=2, max_length=2)
    turned: Card | None = Field(None, description="For `take`: the turned card, which matches two.")
    called_at: Points = Field([0, 0], description="Yaku points at the last call; 0 without one.")
    calls: Points | None = Field(None, description="By default one for each who has called.")
    round: int = Field(1, ge=1, le=12)
    scores: Points | None = Field(None, description="By default those that a match starts with.")


class Advice(BaseModel):
    scores: list[dict[str, Any]] = Field(description="What each player's captures would pay.")
    moves: list[dict[str, Any]] = Field(description="Best first, with `win`, `reasons` and the take: `then`.")
    problem: str | None = Field(description="Why there are no moves.")
    field: str | None = Field(None, description="For `impossible`: the request's field at fault.")
    seat: int | None = Field(None, description="For `impossible`: which of that field's pair, if only one.")
    cause: str | None = Field(None, description="For `impossible`: what is wrong with it, as a code.")
    message: str | None = Field(None, description="For `impossible`: the same in English.")
    missing: int = Field(description="Face-up cards that were not entered; negative for too many.")


@router.post("/statistics", response_model=Statistics)
async def statistics(body: StatisticsRequest, client: Client, server: Server) -> Response:
    """How the finished games of these seats went, oldest first. Lessons and practice are left out."""
    tokens = {held.table: held.token for held in body.tables if credentials.is_id(held.table)}

    def fetch(connection: sa.Connection) -> list[tuple[dict[str, Any], str | None]]:
        reviewed, found = store.reviewed_seats(connection, tokens), []
        for table in sorted(tables.load_many(connection, tokens), key=lambda table: table.created_at):
            held = [credentials.matches(tokens[table.id], seat.token) for seat in table.seats]
            if table.status not in ("over", "abandoned") or table.tag or not any(held):
                continue
            seat, game = held.index(True), table.header["game"]
            if table.outcomes[seat] is None:
                continue
            row = {
                "table": table.id,
                "game": game,
                "date": table.date,
                "seat": seat,
                "opponents": [
                    {"name": other.name, "bot": other.bot if other.kind == "bot" else None}
                    for number, other in enumerate(table.seats)
                    if number != seat
                ],
                "result": table.outcomes[seat],
                "yaku": {},
                "calls": [],
                "review": reviewed[table.id][seat] if table.id in reviewed else None,
            }
            found.append((row, store.table_record(connection, table) if game == "koikoi" else None))
        return found

    games = []
    for row, text in await server.database.read(fetch):
        if row["review"] and "outcome" not in row["review"]:
            columns = await old_reviews.update(server.database, server.desk, client, row["table"])
            row["review"] = json.loads(columns["seats"])[row["seat"]]
        habits = await server.desk.think(client, work.koikoi_habits, text, row["seat"]) if text else {}
        games.append(row | habits)
    return answer({"games": games})


@router.post("/advice", response_model=Advice)
async def advice(body: AdviceRequest, client: Client, server: Server) -> Response:
    """The score and the best move in a game of Koi-Koi played with real cards."""
    return answer(await server.desk.think(client, adviser.advise, body.model_dump()))
