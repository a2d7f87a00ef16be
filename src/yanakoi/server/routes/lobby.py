"""Routes for finding a table, making one and sitting down."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from yanakoi.server import credentials
from yanakoi.server.http.inputs import AddressKey, Body, Client, RequestKey, Server, TableId, Token, answer
from yanakoi.server.refusal import Refusal
from yanakoi.server.routes.shapes import Created, Seated, State, Summaries
from yanakoi.server.storage import store
from yanakoi.server.tables import playing, seating
from yanakoi.server.tables.facts import summary

router = APIRouter(prefix="/api", tags=["Tables"])

Name = Annotated[str, Field(description=f"Up to {seating.LONGEST_NAME} characters.", examples=["Hana"])]
_LISTED = 100


class TableRequest(Body):
    game: str = Field(examples=["koikoi"])
    rules: dict[str, Any] = Field(
        {},
        description="A `preset`, and options that differ from it.",
        examples=[{"preset": "standard", "rounds": 3}],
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


class Invitation(BaseModel):
    invite: str


@router.post("/tables", status_code=201, response_model=Created)
async def create(body: TableRequest, client: Client, key: RequestKey, server: Server) -> Response:
    """Make a table. The deal waits until all seats are taken."""
    game = seating.deal(body.game, body.rules, len(body.seats))
    names = body.names + [None] * (len(body.seats) - len(body.names))
    if body.name and "me" in body.seats:
        names[body.seats.index("me")] = body.name
    made = await server.new_table(
        game, body.seats, client, names=names, public=body.public, clock=body.clock, key=key
    )
    return answer(made, 201)


@router.get("/tables", response_model=Summaries)
async def public_tables(server: Server) -> Response:
    """Public tables in use, those with an open seat first."""
    tables = await server.database.read(partial(store.public, most=_LISTED))
    presence = await server.hub.presence_at([table.id for table in tables])
    uptime = server.tables.uptime.now()
    return answer({"tables": [summary(table, None, presence[table.id], uptime) for table in tables]})


@router.post("/my-tables", response_model=Summaries)
async def my_tables(body: HeldSeats, server: Server) -> Response:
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
    return answer({"tables": found})


@router.post("/tables/{table}/join", response_model=Seated)
async def join(table: TableId, body: JoinRequest, key: AddressKey, server: Server) -> Response:
    """Take the first open seat."""
    token = credentials.token_from(key)
    action = partial(seating.join, name=body.name, invite=body.invite, token=token)
    async with server.tables.change(table, action) as (room, _):
        seat = room.table.player(token)
        return answer(room.state(seat) | {"seat": seat, "token": token})


@router.get("/tables/{table}/invite", response_model=Invitation)
async def invitation(table: TableId, token: Token, server: Server) -> Response:
    """The invite again, for the host. A friend's link is `/#/join/<table>/<invite>`."""
    async with server.tables.open(table) as room:
        seating.require_host(room.table, token)
    return answer({"invite": credentials.invite_of(token or "", table)})


@router.post("/tables/{table}/start", response_model=State)
async def start(table: TableId, body: StartRequest, token: Token, server: Server) -> Response:
    """Fill the open seats with bots, and deal. For the host."""
    action = partial(seating.start_with_bots, token=token, bot=body.bot)
    async with server.tables.change(table, action) as (room, _):
        return answer(room.state_json(room.table.host))


@router.post("/tables/{table}/leave", response_model=State)
async def leave(table: TableId, token: Token, server: Server) -> Response:
    """Give a seat back before the deal. The host's leaving closes the table."""
    async with server.tables.change(table, partial(seating.leave, token=token)) as (room, _):
        return answer(room.state_json(None))
