"""The facts in English, from the catalogue that the page reads."""

from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.reasons import Reason
from yanakoi.words.wording import Wording


def sentence(reason: Reason) -> str:
    """One fact as an English sentence. Raises ValueError for a code that this release does not know.

    >>> sentence({"code": "completes", "yaku": "sanko", "points": 6})
    'It makes three lights, worth 6 points.'
    """
    wording = Wording()
    if not wording.has(f"reason.{reason.get('code')}"):
        raise InputError(f"there is no reason with the code {quote(reason.get('code'))}")
    return wording.reason(reason)
