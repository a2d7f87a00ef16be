"""The standings as a CSV file."""

import csv
import io
from collections.abc import Iterable

from yanakoi.club.standings import Standing

_FORMULA = tuple("=+-@＝＋－＠")


def standings_csv(rows: Iterable[Standing]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    file = io.StringIO()
    # All text is quoted, since a spreadsheet may split at semicolons too.
    writer = csv.DictWriter(file, list(Standing.__annotations__), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({**row, "name": _as_text(row["name"] or "")} for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would take a name such as `=1+1` for a formula."""
    return f"'{name}" if name.startswith(_FORMULA) else name
