"""Making a table, and filling its seats."""

import time
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

import yanakoi
from yanakoi import Game
from yanakoi.engine.errors import InvalidRules, quote
from yanakoi.server import credentials
from yanakoi.server.refusal import Refusal
from yanakoi.server.tables.draft import Draft
from yanakoi.server.tables.table import Seat, Table

LONGEST_NAME = 40
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # letters and symbols that draw nothing


def split_rules(game: str, rules: Mapping[str, Any]) -> tuple[Any, dict[str, Any]]:
    """A request's preset and options. Only true options pass, so no request can name `seed`."""
    known = yanakoi.describe(game)["options"]
    options = {name: value for name, value in rules.items() if name != "preset"}
    for name in options:
        if name not in known:
            raise InvalidRules(f"unknown option {quote(name)}; choose from {', '.join(known)}")
    return rules.get("preset", "standard"), options


def deal(game: str, rules: Mapping[str, Any], players: int) -> Game:
    """A new game, on the system's randomness."""
    preset, options = split_rules(game, rules)
    return yanakoi.new_game(game, rules=preset, players=players, **options)


def check_bot(name: str) -> str:
    """Only a bare built-in name passes: no options, so no thinking time, and no class."""
    if name not in yanakoi.BOTS:
        raise Refusal("unknown-bot", f"Unknown bot {quote(name)}; choose from {', '.join(yanakoi.BOTS)}.")
    return name


def check_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NAME or all(unicodedata.category(c)[0] in "CZM" or c in _BLANK for c in name):
        raise Refusal("bad-name", f"A name has 1 to {LONGEST_NAME} characters, and not only invisible ones.")
    if any(
        unicodedata.category(c) in ("Cc", "Cs") or unicodedata.bidirectional(c) in _REORDERING for c in name
    ):
        raise Refusal("bad-name", "A name cannot hold control characters.")
    return name


def lay_table(
    game: Game, wanted: Sequence[str], names: Sequence[str | None], client: str, key: str
) -> tuple[Draft, list[str | None]]:
    """A table for the game, and the token of each "me". With an open seat, only the game's rules are kept."""
    if "me" not in wanted:
        raise Refusal("bad-request", 'One of the seats must be "me".')
    if len(wanted) != game.players:
        raise Refusal("bad-request", f"This game has {game.players} seats, not {len(wanted)}.")
    host, table_id = wanted.index("me"), credentials.id_from(key)
    tokens = [credentials.token_from(key, seat) if kind == "me" else None for seat, kind in enumerate(wanted)]
    seats = []
    for number, (kind, token) in enumerate(zip(wanted, tokens, strict=True)):
        if token:
            name = names[number] if number < len(names) else None
            seats.append(
                Seat("person", check_name(name) if name else None, None, credentials.digest(token), host)
            )
        elif kind == "open":
            seats.append(Seat("open"))
        elif kind.startswith("bot:"):
            seats.append(Seat("bot", bot=check_bot(kind.removeprefix("bot:"))))
        else:
            raise Refusal("bad-request", f'A seat is "me", "open" or "bot:<name>", not {quote(kind)}.')
    draft = _new_table(table_id, game, seats, host, client)
    draft.table.invite = credentials.digest(credentials.invite_of(tokens[host] or "", table_id))
    return draft, tokens


def _new_table(table_id: str, game: Game, seats: Sequence[Seat], host: int, client: str) -> Draft:
    record, now = game.record(), time.time()
    header = {key: record[key] for key in ("format", "version", "game", "players", "rules", "start")}
    maker = credentials.digest(client)[:16]
    draft = Draft(Table(table_id, header, tuple(seats), host, maker, created_at=now, seen_at=now))
    if all(seat.kind != "open" for seat in seats):
        draft.game = game
    return draft


def _deal_again(table: Table) -> Game:
    return deal(table.header["game"], table.header["rules"], len(table.seats))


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
        draft.game = _deal_again(table)


def require_host(table: Table, token: str | None) -> None:
    if table.player(token) != table.host:
        raise Refusal("not-host", "Only the player who made the table can do that.")


def start_with_bots(draft: Draft, token: str | None, bot: str) -> None:
    table = draft.table
    require_host(table, token)
    table.require("waiting")
    table.seats = tuple(Seat("bot", bot=check_bot(bot)) if s.kind == "open" else s for s in table.seats)
    draft.game = _deal_again(table)


def leave(draft: Draft, token: str | None) -> None:
    table = draft.table
    seat = table.player(token)
    table.require("waiting")
    if table.seats[seat].device == table.host:
        table.status, table.closed_by = "abandoned", "host"
    else:
        table.put_seat(seat, Seat("open"))


def ask_rematch(draft: Draft, token: str | None, client: str) -> None:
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
        Seat("person", seat.name, None, seat.token, seat.device)
        if seat.wants_rematch
        else Seat("bot", bot=seat.bot)
        for seat in table.seats
    ]
    table.rematch = credentials.new_id()
    host = next(number for number, seat in enumerate(seats) if seat.kind == "person")
    draft.sequel = _new_table(table.rematch, _deal_again(table), seats, host, client)
    draft.sequel.table.public, draft.sequel.table.clock = table.public, table.clock
