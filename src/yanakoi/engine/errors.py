"""The errors that bad input raises."""

import reprlib
from collections.abc import Mapping


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, and the command line prints it as it is."""


class IllegalMove(InputError):
    """The move is not legal now. The game is unchanged.

    `refusal` is the cause as a `code` with fields, where the game gives one, and otherwise None.
    """

    refusal: Mapping[str, object] | None = None


class InvalidRules(InputError):
    """An unknown game, preset or option, a value out of range, or options that contradict each other."""


class InvalidPosition(InputError):
    """The position is malformed or cannot occur."""


class InvalidRecord(InputError):
    """The record is malformed or does not replay."""


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


def quote(value: object) -> str:
    """Quote input for a message: escaped, and cut short if it is long."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # an integer with too many digits to print
        return "a huge number"
