"""Routes that need no table: the games and their rules, and what it takes to share a link."""

from typing import Any, get_args

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

import yanakoi
from yanakoi.server import addresses
from yanakoi.server.http.inputs import Body, Server, answer
from yanakoi.server.routes.play import Greeting
from yanakoi.server.tables.seating import split_rules

router = APIRouter(prefix="/api", tags=["Games"])


class Catalogue(BaseModel):
    games: dict[str, dict[str, Any]] = Field(description="Each game's presets, options and pieces.")
    bots: list[str]
    greetings: list[str]


class RulesRequest(Body):
    game: str = Field(examples=["koikoi"])
    rules: dict[str, Any] = Field({}, examples=[{"preset": "standard", "rounds": 3}])


class Address(BaseModel):
    origin: str | None = Field(description="Where other devices reach the server; null if none can.")


class QrRequest(Body):
    text: str = Field(pattern=r"^[ -~]{1,400}$", examples=["https://cards.example.org/"])


class QrCode(BaseModel):
    rows: list[str] = Field(description="`1` for a dark module and `0` for a light one, with no margin.")


@router.get("/games", response_model=Catalogue)
async def games() -> Response:
    """What can be played here, and against whom."""
    described = {name: yanakoi.describe(name) for name in yanakoi.GAMES}
    return answer({"games": described, "bots": yanakoi.BOTS, "greetings": get_args(Greeting)})


@router.post("/rules", response_model=dict[str, Any])
async def rules(body: RulesRequest) -> Response:
    """Check some rules, and describe the game under them."""
    preset, options = split_rules(body.game, body.rules)
    return answer(yanakoi.describe(body.game, rules=preset, **options))


@router.get("/address", response_model=Address)
async def address(server: Server, request: Request) -> Response:
    """The start of a link that works on another device."""
    return answer({"origin": addresses.for_friends(server.settings, request.url.scheme, request.url.netloc)})


@router.post("/qr", response_model=QrCode)
async def qr_code(body: QrRequest) -> Response:
    """A link as a QR code. The link comes in the body, since it may hold a secret."""
    import segno

    # Trying all eight masks would hold up the event loop for tens of milliseconds.
    code = segno.make_qr(body.text, error="m", mask=2)
    return answer({"rows": ["".join(map(str, row)) for row in code.matrix]})
