"""Reads the fields of a position or a record's entry, naming whichever is wrong."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.options import is_whole


class Fields:
    def __init__(self, data: Mapping[str, Any], error: type[InputError], pieces: Mapping[str, int]) -> None:
        self._data, self._error, self._pieces = data, error, pieces

    def __getitem__(self, key: str) -> Any:
        self.require(key in self._data, f"{key!r} is missing")
        return self._data[key]

    def require(self, holds: object, otherwise: str) -> None:
        if not holds:
            raise self._error(otherwise)

    def number(self, key: str, low: int, high: int) -> int:
        return self._number(key, self[key], low, high)

    def numbers(self, key: str, count: int, low: int, high: int) -> list[int]:
        return [
            self._number(f"each of {key}", value, low, high) for value in self._list(key, self[key], count)
        ]

    def seats(self, key: str, players: int) -> list[int]:
        """An optional list of different seats."""
        seats = [self._number(key, v, 0, players - 1) for v in self._list(key, self._data.get(key, []))]
        self.require(len(set(seats)) == len(seats), f"{key} names a seat twice")
        return seats

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self[key]
        if not isinstance(value, str) or value not in choices:
            raise self._error(f"{key} must be one of {', '.join(choices)}, not {quote(value)}")
        return value

    def piece(self, key: str) -> int:
        return self._piece(key, self[key])

    def pieces(self, key: str, count: int | None = None) -> list[int]:
        return [self._piece(key, name) for name in self._list(key, self[key], count)]

    def groups(self, key: str, count: int) -> list[list[int]]:
        """`count` lists of pieces."""
        groups = [self._list(f"each of {key}", group) for group in self._list(key, self[key], count)]
        return [[self._piece(key, name) for name in group] for group in groups]

    def require_exactly(self, expected: Iterable[int], *groups: Iterable[int]) -> None:
        """The groups together must hold every expected piece as often as it is expected."""
        wanted, found = Counter(expected), Counter(piece for group in groups for piece in group)
        wrong = [
            f"{name} appears {found[piece]} times instead of {wanted[piece]}"
            for name, piece in self._pieces.items()
            if found[piece] != wanted[piece]
        ]
        more = f", and {len(wrong) - 3} more pieces are miscounted" if len(wrong) > 3 else ""
        self.require(not wrong, ", ".join(wrong[:3]) + more)

    def _number(self, key: str, value: Any, low: int, high: int) -> int:
        if not is_whole(value) or not low <= value <= high:
            raise self._error(f"{key} must be a whole number from {low} to {high}, not {quote(value)}")
        return int(value)

    def _list(self, key: str, value: Any, count: int | None = None) -> list[Any]:
        self.require(isinstance(value, list | tuple), f"{key} must be a list")
        self.require(count in (None, len(value)), f"{key} must have {count} entries, not {len(value)}")
        return list(value)

    def _piece(self, key: str, name: Any) -> int:
        if not isinstance(name, str) or name not in self._pieces:
            example = list(self._pieces)[1]
            raise self._error(f"{key} holds {quote(name)}, which is no piece's id; ids look like {example!r}")
        return self._pieces[name]
