"""Taking seats and leaving them, at a table that has been made."""

from yanakoi.host import credentials
from yanakoi.host.draft import Draft
from yanakoi.host.making import deal_again, new_table
from yanakoi.host.refusal import Refusal
from yanakoi.host.sitters import check_bot, check_name
from yanakoi.host.table import ACTIVE, Seat, Table


def join(draft: Draft, name: str, invite: str | None, token: str) -> None:
    table = draft.table
    if any(credentials.matches(token, seat.token) for seat in table.seats):
        draft.unchanged = True  # a repeat of a request whose answer was lost
        return
    if not table.public and not credentials.matches(invite or "", table.invite):
        raise Refusal("bad-invite", "This table is private: joining it needs its invite.")
    if table.status in ("playing", "over"):
        raise Refusal("table-full", "All seats are taken.")
    table.require("waiting")
    free = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    table.put_seat(free[0], Seat("person", check_name(name), None, credentials.digest(token), free[0]))
    if len(free) == 1:
        draft.game = deal_again(table)


def require_host(table: Table, token: str | None) -> None:
    if table.player(token) != table.host:
        raise Refusal("not-host", "Only the player who made the table can do that.")


def start_with_bots(draft: Draft, token: str | None, bot: str) -> None:
    table = draft.table
    require_host(table, token)
    table.require("waiting")
    filler = Seat("bot", bot=check_bot(table.header["game"], bot))
    table.seats = tuple(filler if seat.kind == "open" else seat for seat in table.seats)
    draft.game = deal_again(table)


def leave(draft: Draft, token: str | None) -> None:
    table = draft.table
    seat = table.player(token)
    table.require("waiting")
    if table.seats[seat].device == table.host:
        table.status, table.closed_by = "abandoned", "host"
    else:
        table.put_seat(seat, Seat("open"))


def close_deserted(draft: Draft, seen_at: float) -> None:
    """Close the table, unless it has ended or someone has been there since `seen_at`."""
    draft.unchanged = draft.table.status not in ACTIVE or draft.table.seen_at != seen_at
    draft.table.status, draft.table.closed_by, draft.by_person = "abandoned", "absence", False


def ask_rematch(draft: Draft, token: str | None, client: str, now: float) -> None:
    """Once everyone who played to the end has asked, the same tokens hold the same seats at a new table."""
    table = draft.table
    asker = table.seats[table.player(token)]
    table.require("over")
    if table.rematch or asker.wants_rematch:
        draft.unchanged = True
        return
    for number, seat in enumerate(table.seats):
        if seat.device == asker.device:
            table.update_seat(number, wants_rematch=True)
    if any(not seat.wants_rematch and not seat.bot for seat in table.seats):
        return
    seats = [
        Seat("person", seat.name, None, seat.token, seat.device, unaided=seat.unaided)
        if seat.wants_rematch
        else Seat("bot", bot=seat.bot)
        for seat in table.seats
    ]
    table.rematch = credentials.new_id()
    host = next(number for number, seat in enumerate(seats) if seat.kind == "person")
    draft.rematch = new_table(table.rematch, deal_again(table), seats, host, client, now)
    draft.rematch.table.public, draft.rematch.table.clock = table.public, table.clock
    draft.rematch.table.unaided = table.unaided
