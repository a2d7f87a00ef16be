"""The route for a player's statistics."""

import json
from functools import partial
from typing import cast

from fastapi import APIRouter
from pydantic import Field

from yanakoi.host import credentials
from yanakoi.server.http.answer import Answer
from yanakoi.server.http.inputs import Body, Client, Server
from yanakoi.server.routes.lobby import HeldSeat
from yanakoi.server.study import old_reviews, work
from yanakoi.server.study.shapes import PlayedGame, Statistics
from yanakoi.server.study.statistics import no_habits, played_games

router = APIRouter(prefix="/api", tags=["Studying"])


class StatisticsRequest(Body):
    tables: list[HeldSeat] = Field(max_length=25)


@router.post("/statistics", response_model=None)
async def statistics(body: StatisticsRequest, client: Client, server: Server) -> Answer[Statistics]:
    """How the finished games of these seats went, oldest first. Lessons and practice are left out."""
    tokens = {held.table: held.token for held in body.tables if credentials.is_id(held.table)}
    games = []
    for row, text in await server.database.read(partial(played_games, tokens=tokens)):
        if row["review"] and "outcome" not in row["review"]:
            columns = await old_reviews.update(server.database, server.study, client, row["table"])
            row["review"] = json.loads(columns["seats"])[row["seat"]]
        habits = await server.study.think(client, work.habits, text, row["seat"]) if text else {}
        games.append(cast(PlayedGame, {**row, **no_habits(), **habits}))
    return Answer({"games": games})
