"""A link as a QR code."""

from typing import Annotated

from yanakoi.engine.compat import TypedDict
from yanakoi.engine.errors import InputError
from yanakoi.engine.limits import About, Limits

# Room for a rule set that changes everything.
_Link = Annotated[str, Limits(min_length=1, max_length=1400), About(examples=["https://cards.example.org/"])]


class QrRequest:
    text: _Link


class QrCode(TypedDict):
    rows: list[str]
    """`1` for a dark module and `0` for a light one, with no margin."""


def code(text: str) -> QrCode:
    # A device has only this part of Segno, as the rest needs modules that a site leaves out.
    from segno.encoder import encode

    if not (text.isascii() and text.isprintable()):
        raise InputError("text: must be printable ASCII, as a link is")
    # Trying all eight masks takes several times as long.
    encoded = encode(text, error="m", mask=2, micro=False)  # type: ignore[no-untyped-call]
    return {"rows": ["".join(map(str, row)) for row in encoded.matrix]}
