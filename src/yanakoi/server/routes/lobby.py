"""Routes for finding a table, making one and sitting down."""

import time
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from yanakoi.engine.compat import TypedDict
from yanakoi.games import GAMES
from yanakoi.host import credentials, making, playing, seating
from yanakoi.host.facts import summary
from yanakoi.host.refusal import Refusal
from yanakoi.host.shapes import Created, Seated, State, Summary
from yanakoi.host.sitters import LONGEST_NAME
from yanakoi.server.http.answer import Answer
from yanakoi.server.http.inputs import AddressKey, Body, Client, RequestKey, Server, TableId, Token
from yanakoi.server.storage import store

router = APIRouter(prefix="/api", tags=["Tables"])

Name = Annotated[str, Field(description=f"Up to {LONGEST_NAME} characters.", examples=["Hana"])]
_LISTED = 100


class TableRequest(Body):
    game: str = Field(examples=[GAMES[0]])
    rules: dict[str, Any] = Field(
        {},
        description="A `preset`, and options that differ from it.",
        examples=[{"preset": "standard"}],
    )
    seats: list[str] = Field(
        max_length=16, description='Each is "me", "open" or "bot:<name>".', examples=[["me", "open"]]
    )
    name: Name | None = Field(None, description='The name of the first "me".')
    names: list[Name | None] = Field([], max_length=16, description='By seat, for several "me".')
    public: bool = Field(False, description="List the table, and let anyone join without the invite.")
    clock: int | None = Field(None, ge=5, le=14 * 86_400, description="Seconds for each turn.")


class JoinRequest(Body):
    name: Name
    invite: str | None = Field(None, description="Not needed at a public table.")


class StartRequest(Body):
    bot: str = playing.STAND_IN


class HeldSeat(Body):
    table: str
    token: str


class HeldSeats(Body):
    tables: list[HeldSeat] = Field(max_length=_LISTED)


class Summaries(TypedDict):
    tables: list[Summary]


class Invitation(TypedDict):
    invite: str


@router.post("/tables", status_code=201, response_model=None)
async def create(body: TableRequest, client: Client, key: RequestKey, server: Server) -> Answer[Created]:
    """Make a table. The deal waits until all seats are taken."""
    game = making.deal(body.game, body.rules, len(body.seats))
    names = body.names + [None] * (len(body.seats) - len(body.names))
    if body.name and "me" in body.seats:
        names[body.seats.index("me")] = body.name
    new = making.lay_table(
        game, body.seats, client, key, time.time(), names=names, public=body.public, clock=body.clock
    )
    return Answer(await server.store_table(new), 201)


@router.get("/tables", response_model=None)
async def public_tables(server: Server) -> Answer[Summaries]:
    """Public tables in use, those with an open seat first."""
    tables = await server.database.read(partial(store.public, most=_LISTED))
    presence = await server.hub.presence_at([table.id for table in tables])
    uptime = server.tables.uptime.now()
    return Answer({"tables": [summary(table, None, presence[table.id], uptime) for table in tables]})


@router.post("/my-tables", response_model=None)
async def my_tables(body: HeldSeats, server: Server) -> Answer[Summaries]:
    """The tables at which these tokens hold seats, latest first. Any others are left out."""
    tokens = {held.table: held.token for held in body.tables if credentials.is_id(held.table)}
    tables = await server.database.read(partial(store.load_many, ids=tokens))
    presence = await server.hub.presence_at(tokens)
    found, uptime = [], server.tables.uptime.now()
    for table in sorted(tables, key=lambda table: -table.seen_at):
        try:
            found.append(summary(table, table.player(tokens[table.id]), presence[table.id], uptime))
        except Refusal:
            continue
    return Answer({"tables": found})


@router.post("/tables/{table}/join", response_model=None)
async def join(table: TableId, body: JoinRequest, key: AddressKey, server: Server) -> Answer[Seated]:
    """Take the first open seat."""
    token = credentials.token_from(key)
    action = partial(seating.join, name=body.name, invite=body.invite, token=token)
    async with server.tables.change(table, action) as (room, _):
        seat = room.table.player(token)
        return Answer({**room.state(seat), "seat": seat, "token": token})


@router.get("/tables/{table}/invite", response_model=None)
async def invitation(table: TableId, token: Token, server: Server) -> Answer[Invitation]:
    """The invite again, for the host. A friend's link is `/#/join/<table>/<invite>`."""
    async with server.tables.open(table) as room:
        seating.require_host(room.table, token)
    return Answer({"invite": credentials.invite_of(token or "", table)})


@router.post("/tables/{table}/start", response_model=None)
async def start(table: TableId, body: StartRequest, token: Token, server: Server) -> Answer[State]:
    """Fill the open seats with bots, and deal. For the host."""
    action = partial(seating.start_with_bots, token=token, bot=body.bot)
    async with server.tables.change(table, action) as (room, _):
        return Answer(room.state_json(room.table.host))


@router.post("/tables/{table}/leave", response_model=None)
async def leave(table: TableId, token: Token, server: Server) -> Answer[State]:
    """Give a seat back before the deal. The host's leaving closes the table."""
    async with server.tables.change(table, partial(seating.leave, token=token)) as (room, _):
        return Answer(room.state_json(None))
