"""Routes that need no table: the games and their rules, and what it takes to share a link."""

from typing import Any, cast, get_args

from fastapi import APIRouter, Request
from pydantic import Field

import yanakoi
from yanakoi.engine.compat import TypedDict
from yanakoi.engine.types import Description
from yanakoi.host.making import split_rules
from yanakoi.server import addresses
from yanakoi.server.http.answer import Answer
from yanakoi.server.http.inputs import Body, Server
from yanakoi.server.routes.play import Greeting

router = APIRouter(prefix="/api", tags=["Games"])


class Catalogue(TypedDict):
    games: dict[str, Description]
    """Each game's presets, options and pieces."""
    bots: list[str]
    greetings: list[str]


class RulesRequest(Body):
    game: str = Field(examples=[yanakoi.GAMES[0]])
    rules: dict[str, Any] = Field({}, examples=[{"preset": "standard"}])


class Address(TypedDict):
    origin: str | None
    """Where other devices reach the server, with its public URL's path; null if none can."""


class QrRequest(Body):
    text: str = Field(pattern=r"^[ -~]{1,400}$", examples=["https://cards.example.org/"])


class QrCode(TypedDict):
    rows: list[str]
    """`1` for a dark module and `0` for a light one, with no margin."""


@router.get("/games", response_model=None)
async def games() -> Answer[Catalogue]:
    """What can be played here, and against whom."""
    described = {name: cast(Description, yanakoi.describe(name)) for name in yanakoi.GAMES}
    return Answer({"games": described, "bots": [*yanakoi.BOTS], "greetings": [*get_args(Greeting)]})


@router.post("/rules", response_model=None)
async def rules(body: RulesRequest) -> Answer[Description]:
    """Check some rules, and describe the game under them."""
    preset, options = split_rules(body.game, body.rules)
    return Answer(cast(Description, yanakoi.describe(body.game, rules=preset, **options)))


@router.get("/address", response_model=None)
async def address(server: Server, request: Request) -> Answer[Address]:
    """The start of a link that works on another device."""
    return Answer({"origin": addresses.for_friends(server.settings, request.url.scheme, request.url.netloc)})


@router.post("/qr", response_model=None)
async def qr_code(body: QrRequest) -> Answer[QrCode]:
    """A link as a QR code. The link comes in the body, since it may hold a secret."""
    import segno

    # Trying all eight masks would hold up the event loop for tens of milliseconds.
    code = segno.make_qr(body.text, error="m", mask=2)
    return Answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
