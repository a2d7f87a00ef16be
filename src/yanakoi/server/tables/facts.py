"""What anyone may know about a table, listed key by key: nothing is stripped out of a fuller state."""

from typing import Any

from yanakoi.server.storage.cluster import Presence
from yanakoi.server.tables.table import Table, iso


def present(table: Table, presence: Presence) -> list[int]:
    """The people whose device is connected."""
    devices = {seat.device for number, seat in enumerate(table.seats) if presence.seats >> number & 1}
    return [
        number for number, seat in enumerate(table.seats) if seat.kind == "person" and seat.device in devices
    ]


def facts(table: Table, presence: Presence, uptime: float) -> dict[str, Any]:
    connected, outcomes = present(table, presence), table.outcomes
    return {
        "game": table.header["game"],
        "rules": table.header["rules"],
        "status": table.status,
        "closed_by": table.closed_by,
        "host": table.host,
        "public": table.public,
        "online": table.online,
        "hints_allowed": table.hints_allowed,
        "created": table.date,
        "to_move": table.to_move,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "bot": seat.bot,
                "resigned": seat.resigned,
                "outcome": outcomes[number],
                "timeouts": seat.timeouts,
                "present": seat.kind == "bot" or number in connected,
            }
            for number, seat in enumerate(table.seats)
        ],
        "spectators": presence.spectators,
        "clock": table.clock and _clock(table.clock, table.deadline, uptime),
        "timed_out": table.timed_out,
        "rematch": {
            "wanted": [number for number, seat in enumerate(table.seats) if seat.wants_rematch],
            "table": table.rematch,
        },
        "tag": table.tag,
    }


def summary(table: Table, viewer: int | None, presence: Presence, uptime: float) -> dict[str, Any]:
    return {
        "table": table.id,
        "version": table.version,
        "facts": facts(table, presence, uptime) | {"seat": viewer},
        "scores": table.scores,
        "winners": table.winners,
        "updated": iso(table.seen_at),
    }


def _clock(seconds: int, deadline: float | None, uptime: float) -> dict[str, float | None]:
    if deadline is None:
        return {"seconds": seconds, "remaining": None, "starts_in": None}
    left = max(0.0, deadline - uptime)
    return {
        "seconds": seconds,
        "remaining": round(min(left, seconds), 2),
        "starts_in": round(max(0.0, left - seconds), 2),
    }
