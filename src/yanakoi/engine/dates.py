"""Reads the date of a game, however its parts are separated, as long as the year comes first."""

import re
from datetime import date, datetime
from typing import Any

from yanakoi.engine.errors import InvalidRecord, quote

_DAY = re.compile(r"(\d{4})[-/._年] ?(\d\d?)[-/._月] ?(\d\d?)(?!\d)日?(.*)")
# A file's name cannot hold colons. T15-09 is left alone: in ISO 8601 it is an hour and an offset.
_FILE_NAME_TIME = re.compile(r"[-_ T](\d\d?)[-_.](\d\d)[-_.](\d\d)|[-_](\d\d?)[-_.](\d\d)")
_CLOCK_TIME = re.compile(r",? *(\d\d?)(:.*)")
_EXAMPLES = "2026-03-21 or 2026-03-21T18:30:00Z"


def iso_date(given: Any) -> str | None:
    """The day, or the moment to the second, in ISO 8601. Raises InvalidRecord.

    >>> iso_date("2026/3/21"), iso_date("2026-12-25-15-09-48")
    ('2026-03-21', '2026-12-25T15:09:48')
    """
    if given is None:
        return None
    text = given.isoformat() if isinstance(given, date) else given
    if not isinstance(text, str) or not re.match(r"\s*\d{4}", text):
        raise InvalidRecord(f"date must be written year first, as in {_EXAMPLES}, not {quote(given)}")
    text = _respelt(text.strip())
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise InvalidRecord(
            f"the date {quote(given)} is not a real day, with or without a 24-hour time, such as {_EXAMPLES}"
        ) from None
    return moment.date().isoformat() if len(text) <= 10 else moment.isoformat(timespec="seconds")


def _respelt(text: str) -> str:
    if not (found := _DAY.fullmatch(text)):
        return text
    year, month, day, time = found.groups()
    if parts := _FILE_NAME_TIME.fullmatch(time):
        time = "T" + ":".join(part.zfill(2) for part in parts.groups() if part)
    elif parts := _CLOCK_TIME.fullmatch(time):
        time = f"T{parts[1].zfill(2)}{parts[2]}"
    return f"{year}-{month.zfill(2)}-{day.zfill(2)}{time}"
