"""What a record says besides the play: who played, when, and how it ended."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from yanakoi._errors import InvalidRecord, quote
from yanakoi.games import Game, from_record

Record = dict[str, Any]
LONGEST_NAME = 100
# The longest game that the rules allow has about 40,000 entries.
MOST_ENTRIES = 60_000


def labelled(
    game: Game,
    names: Sequence[str | None] | None = None,
    bots: Sequence[str | None] | None = None,
    date: str | None = None,
) -> Record:
    """The game's record with `names` and `bots` by seat, an ISO 8601 `date`, and its `result` once over.

    Raises InvalidRecord for a label that cannot be stored.
    """
    record = game.record()
    play = {key: record.pop(key) for key in ("start", "log")}
    labels = {
        "names": _by_seat("names", names, game.players),
        "bots": _by_seat("bots", bots, game.players),
        "date": _date(date),
        "result": {"scores": game.scores, "winners": game.winners} if game.is_over else None,
    }
    return record | labels | play


def checked(data: Any) -> Record:
    """Replay a record from outside, and return it with every key of the format and no other."""
    if isinstance(data, Mapping) and isinstance(data.get("log"), list) and len(data["log"]) > MOST_ENTRIES:
        raise InvalidRecord(f"the log has more than {MOST_ENTRIES:,} entries, which no game has")
    record = labelled(from_record(data), data.get("names"), data.get("bots"), data.get("date"))
    stated, true = data.get("result"), record["result"]
    if stated is None:
        return record
    if true is None:
        raise InvalidRecord("the record states a result, but its log stops before the game ends")
    if not isinstance(stated, Mapping) or any(stated.get(key) != true[key] for key in true):
        raise InvalidRecord(f"the record states the result {quote(stated)}, but its log leads to {true}")
    return record


def shown_names(record: Mapping[str, Any]) -> list[str]:
    """A name for every seat, in English where the record has none."""
    nobody = [None] * record["players"]
    seats = zip(record.get("names") or nobody, record.get("bots") or nobody, strict=True)
    names = [name or bot or f"Player {seat + 1}" for seat, (name, bot) in enumerate(seats)]
    return [f"{name} ({seat + 1})" if names.count(name) > 1 else name for seat, name in enumerate(names)]


def _by_seat(key: str, values: Any, players: int) -> list[str | None]:
    if values is None:
        return [None] * players
    if not isinstance(values, list | tuple) or len(values) != players:
        raise InvalidRecord(f"{key} must be a list of {players}, one for each seat, not {quote(values)}")
    for value in values:
        if value is not None and not (isinstance(value, str) and len(value) <= LONGEST_NAME):
            wanted = f"null or text of up to {LONGEST_NAME} characters"
            raise InvalidRecord(f"each of {key} must be {wanted}, not {quote(value)}")
        if any("\ud800" <= character <= "\udfff" for character in value or ""):
            raise InvalidRecord(f"{key} holds {quote(value)}, which is not valid Unicode")
    return [(value or "").strip() or None for value in values]


def _date(text: Any) -> str | None:
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text.strip())
    except (AttributeError, TypeError, ValueError):
        raise InvalidRecord(
            f"date must be written year first, as in 2026-03-21 or 2026-03-21T18:30:00Z, not {quote(text)}"
        ) from None
    return moment.date().isoformat() if len(text.strip()) <= 10 else moment.isoformat(timespec="seconds")
