"""What a tournament tells, and to whom."""

from collections import defaultdict
from collections.abc import Iterable

from yanakoi.club.shapes import (
    HeldGame,
    PupilCounts,
    RoundTable,
    TermsFacts,
    TournamentHeading,
    TournamentRound,
    TournamentState,
)
from yanakoi.club.standings import scored_rounds, standings
from yanakoi.club.terms import Terms
from yanakoi.club.tournament import Pairing, Tournament
from yanakoi.host.shapes import Count
from yanakoi.host.table import Table, iso


def terms_facts(terms: Terms) -> TermsFacts:
    return {
        "game": terms.game,
        "rules": terms.rules,
        "players": terms.players,
        "clock": terms.clock,
        "rated": terms.rated,
        "unaided": terms.unaided,
    }


def heading(event: Tournament) -> TournamentHeading:
    return {
        "tournament": event.id,
        "name": event.name,
        "format": event.format,
        "status": event.status,
        "organiser": event.organiser,
        **terms_facts(event.terms),
    }


def state(event: Tournament) -> TournamentState:
    """For anyone, or in a class for the teacher. The invite is left for the caller to add."""
    points = {(each.round, each.number): won for scored in scored_rounds(event) for each, won in scored}

    def table(pairing: Pairing) -> RoundTable:
        won = points.get((pairing.round, pairing.number))
        return {
            "number": pairing.number,
            "table": pairing.table,
            "players": list(pairing.players),
            "finished": pairing.result is not None,
            "result": {**pairing.result, "points": won} if pairing.result and won else None,
        }

    rounds: list[TournamentRound] = [
        {
            "round": number,
            "tables": [table(each) for each in pairings if not each.is_bye],
            "byes": [each.players[0] for each in pairings if each.is_bye],
        }
        for number, pairings in enumerate(event.rounds, 1)
    ]
    return {
        **heading(event),
        "revision": event.revision,
        "planned_rounds": event.planned_rounds,
        "duplicate": event.duplicate,
        "real_cards": event.real_cards,
        "invite": None,
        "rounds": rounds,
        "standings": standings(event),
        "waiting": [each.player for each in event.entrants if each.waiting],
    }


def for_pupil(whole: TournamentState, pupil: str) -> TournamentState:
    """Their own tables, and nothing of how the others are doing."""
    rounds: list[TournamentRound] = [
        {**each, "tables": [table for table in each["tables"] if pupil in table["players"]]}
        for each in whole["rounds"]
    ]
    own = [row for row in whole["standings"] if row["player"] == pupil]
    return {
        **whole,
        "rounds": rounds,
        "standings": [{**row, "rank": 1, "buchholz": 0, "sonneborn_berger": 0} for row in own],
        "waiting": [each for each in whole["waiting"] if each == pupil],
    }


def pupil_counts(event: Tournament, tables: Iterable[Table]) -> list[PupilCounts]:
    tallies: defaultdict[str | None, dict[str, Count]] = defaultdict(dict)
    for seat in (seat for table in tables for seat in table.seats):
        for topic, count in seat.tally.items():
            total = tallies[seat.player].setdefault(topic, Count(placed=0, first_time=0, refused=0))
            total["placed"] += count["placed"]
            total["first_time"] += count["first_time"]
            total["refused"] += count["refused"]
    return [
        {"player": each.player, "name": each.name, "tally": tallies[each.player]}
        for each in event.entrants
        if each.name
    ]


def held_game(table: Table, player: str) -> HeldGame:
    return {
        "table": table.id,
        "game": table.header["game"],
        "seats": [number for number, each in enumerate(table.players) if each == player],
        "status": table.status,
        "online": table.online,
        "rated": table.rated,
        "tournament": table.tournament,
        "tag": table.tag,
        "created": table.date,
        "updated": iso(table.seen_at),
    }
