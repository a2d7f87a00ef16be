"""A game's events, and what each seat has seen of them."""

import marshal
from collections.abc import Mapping
from typing import Any, TypeVar

Event = dict[str, Any]
T = TypeVar("T")


def deep_copy(data: T) -> T:
    """Copy JSON-ready data, ten times quicker than `copy.deepcopy`."""
    copied: T = marshal.loads(marshal.dumps(data, 2))  # type: ignore[arg-type]  # version 2 shares nothing
    return copied


class History:
    """Secrets are stored beside the public event and added for their seat; nothing is ever stripped out."""

    def __init__(self) -> None:
        self._public: list[Event] = []
        self._secrets: dict[int, Mapping[int, Event]] = {}

    def __len__(self) -> int:
        return len(self._public)

    def add(self, event: Event, secrets: Mapping[int, Event] | None = None) -> None:
        self._public.append(event)
        event["n"] = len(self._public)
        if secrets:
            self._secrets[event["n"]] = secrets

    def seen_by(self, seat: int | None, since: int) -> list[Event]:
        events = self._public[since:]
        if seat is not None:
            for index, event in enumerate(events):
                secrets = self._secrets.get(event["n"])
                if secrets and seat in secrets:
                    events[index] = event | secrets[seat]
        return deep_copy(events)

    def copy(self) -> "History":
        twin = History()
        twin._public, twin._secrets = list(self._public), dict(self._secrets)
        return twin
