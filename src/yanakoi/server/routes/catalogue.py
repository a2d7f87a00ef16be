"""Routes that need no table: the games and their rules, and what it takes to share a link."""

from fastapi import APIRouter, Request
from pydantic import Field

from yanakoi.engine.compat import TypedDict
from yanakoi.engine.types import Description
from yanakoi.host import requests
from yanakoi.host.catalogue import Catalogue, catalogue, described
from yanakoi.server import addresses
from yanakoi.server.http.answer import Answer
from yanakoi.server.http.inputs import Body, Server

router = APIRouter(prefix="/api", tags=["Games"])


class RulesRequest(requests.RulesRequest, Body):
    pass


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
    return Answer(catalogue())


@router.post("/rules", response_model=None)
async def rules(body: RulesRequest) -> Answer[Description]:
    """Check some rules, and describe the game under them."""
    return Answer(described(body.game, body.rules))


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
