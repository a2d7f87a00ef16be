"""One process's copy of a table, and the one place where answers about it are put together."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json, to_json

from yanakoi import Game
from yanakoi.engine.game import common_view, own_view
from yanakoi.engine.types import Record
from yanakoi.records import labelled
from yanakoi.server.refusal import Refusal
from yanakoi.server.storage.cluster import Presence
from yanakoi.server.storage.uptime import Uptime
from yanakoi.server.tables.facts import facts, present
from yanakoi.server.tables.table import Table

MOST_UNSENT = 128


@dataclass(eq=False, slots=True)
class Watcher:
    """A socket's mailbox. Posting never waits, so a slow reader holds up nobody else."""

    token: str | None
    since: int
    sociable: bool  # wants presence and greetings
    seat: int | None = None
    outbox: asyncio.Queue[str] = field(default_factory=lambda: asyncio.Queue(MOST_UNSENT))
    dismissed: asyncio.Future[Refusal] = field(default_factory=asyncio.Future)

    def post(self, message: bytes) -> None:
        if self.outbox.full():
            self.dismiss(Refusal("too-slow", "Messages were not read in time. Connect again to catch up."))
        elif not self.dismissed.done():
            self.outbox.put_nowait(message.decode())

    def dismiss(self, why: Refusal) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result(why)


class Room:
    """Hold `lock` to read `game`: while a move is being stored, the game is ahead of the database."""

    table: Table

    def __init__(self, table_id: str, uptime: Uptime) -> None:
        self.id = table_id
        self._uptime = uptime
        self.lock = asyncio.Lock()
        self.users = 0
        self.version = 0  # of the copy held here; 0 for none
        self.pushed = 0
        self.game: Game | None = None
        self.watchers: list[Watcher] = []
        self.elsewhere = Presence()  # who is connected through other processes
        self.unsure = True  # whether that may have changed
        self._answers: dict[tuple[int | None, int], bytes] = {}
        self._common: tuple[bytes, bytes] | None = None

    def hold(self, table: Table, game: Game | None) -> None:
        self.table, self.game, self.version = table, game, table.version
        self.release()
        if game:
            game.compact()

    def holds(self, version: int | None) -> bool:
        return 0 < self.version == version and not self.unsure

    def forget(self) -> None:
        self.game, self.version = None, 0

    @property
    def here(self) -> Presence:
        seats = {watcher.seat for watcher in self.watchers}
        spectators = sum(watcher.seat is None for watcher in self.watchers)
        return Presence(sum(1 << seat for seat in seats if seat is not None), spectators)

    @property
    def presence(self) -> Presence:
        return self.here.plus(self.elsewhere)

    @property
    def event_count(self) -> int:
        return self.game.event_count if self.game else 0

    def state(self, seat: int | None, since: int = 0) -> dict[str, Any]:
        """`state_json`, for an answer that adds to it."""
        state: dict[str, Any] = from_json(self.state_json(seat, since))
        return state

    def state_json(self, seat: int | None, since: int = 0) -> bytes:
        """What a seat, or a spectator, is told about the table.

        It is made once for all who ask alike, such as a mover's socket and request. Most of it is the same
        for every seat, and that part is made once for all.
        """
        if (seat, since) not in self._answers:
            self._common = self._common or (
                to_json(facts(self.table, self.presence, self._uptime.now())),
                to_json(self.game and common_view(self.game)),
            )
            told, view = self._common
            if self.game:
                may_move = self.table.status == "playing" and not (
                    seat is None or self.table.seats[seat].resigned
                )
                view = _merged(view, own_view(self.game, seat, min(since, self.game.event_count), may_move))
            self._answers[seat, since] = b'{"table":"%b","version":%d,"view":%b,"facts":%b}' % (
                self.id.encode(),
                self.version,
                view,
                _merged(told, {"seat": seat}),
            )
        return self._answers[seat, since]

    def release(self) -> None:
        """Drop what was good only for the lock's present holder."""
        self._answers.clear()
        self._common = None

    def record(self) -> Record:
        """The record, which shows every hand. Raises Refusal until the game has ended."""
        if self.table.status != "abandoned" or self.game is None:
            self.table.require("over")
        assert self.game is not None
        names = [seat.name for seat in self.table.seats]
        bots = [seat.bot if seat.kind == "bot" else None for seat in self.table.seats]
        return labelled(self.game, names, bots, self.table.date)

    def push(self) -> None:
        """Send the version held to every socket, unless they have had it."""
        if self.version <= self.pushed:
            return
        self.pushed = self.version
        for watcher in self.watchers:
            # Seats change hands only before the deal; whoever left one must not see the next sitter's hand.
            if watcher.seat is not None and watcher.since == 0:
                try:
                    self.table.seat_of(watcher.token)
                except Refusal as why:
                    watcher.dismiss(why)
                    continue
            self.post_state(watcher)

    def post_state(self, watcher: Watcher) -> None:
        watcher.post(b'{"type":"state",' + self.state_json(watcher.seat, watcher.since)[1:])
        watcher.since = self.event_count

    def tell(self, kind: str, **fields: object) -> None:
        """Send something that is not stored to the sockets that asked for such things."""
        message = to_json({"type": kind, "version": self.pushed, **fields})
        for watcher in self.watchers:
            if watcher.sociable:
                watcher.post(message)

    def tell_presence(self) -> None:
        if self.watchers:
            presence = self.presence
            self.tell("presence", present=present(self.table, presence), spectators=presence.spectators)


def _merged(encoded: bytes, more: Mapping[str, object]) -> bytes:
    """A JSON object with more keys. Neither may be empty."""
    return b"%b,%b" % (encoded[:-1], to_json(more)[1:])
