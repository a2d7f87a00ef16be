"""Points, and the order of the field. docs/tournaments.md states the tie-breaks."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from yanakoi.club.tournament import Attendance, Pairing, Tournament
from yanakoi.engine.compat import TypedDict

Scored = tuple[Pairing, list[float]]


class Standing(TypedDict):
    rank: int
    """Shared by those whom no tie-break parts."""
    player: str
    name: str | None
    """Null for a player who has been deleted."""
    attendance: Attendance
    points: float
    buchholz: float
    """The points of the opponents met. A table of several counts their mean."""
    sonneborn_berger: float
    """The same, each table weighted by the points won at it."""
    wins: int
    """Tables won outright. A bye is none."""
    played: int
    eliminated: bool
    """Out of a knockout."""


def is_sealed(tournament: Tournament, pairings: Sequence[Pairing]) -> bool:
    """Whether this is a duplicate round that some table is still playing, so that no result may be told."""
    return tournament.duplicate and any(each.result is None for each in pairings)


def scored_rounds(tournament: Tournament) -> list[list[Scored]]:
    """By round, each pairing that counts so far, with its players' points."""
    rounds = tournament.rounds
    # Once a round robin's field has changed, not everyone gets one bye, so none counts.
    free_byes = tournament.format != "round-robin" or has_one_field(tournament)
    scored = []
    for pairings in rounds:
        compared = _compared(pairings) if tournament.duplicate else {}
        scored.append(
            [
                (
                    each,
                    [0.0]
                    if each.is_bye and not free_byes
                    else compared.get(each.number, each.result["points"]),
                )
                for each in ([] if is_sealed(tournament, pairings) else pairings)
                if each.result
            ]
        )
    return scored


def has_one_field(tournament: Tournament) -> bool:
    """Whether every round so far has had the same players."""
    fields = {
        frozenset(player for each in pairings for player in each.players) for pairings in tournament.rounds
    }
    return len(fields) <= 1


def _compared(pairings: Sequence[Pairing]) -> dict[int, list[float]]:
    """Each seat's share of the other holders of its cards whom it outdid. Equal margins count half."""
    margins = {
        each.number: scores[0] - scores[1]
        for each in pairings
        if each.result and each.result["by"] == "play" and (scores := each.result["scores"])
    }
    if len(margins) < 2:
        return {}
    ordered, others = sorted(margins.values()), len(margins) - 1
    firsts = {
        number: (bisect_left(ordered, margin) + bisect_right(ordered, margin) - 1) / 2 / others
        for number, margin in margins.items()
    }
    return {number: [share, 1 - share] for number, share in firsts.items()}


def through(scored: Sequence[Scored], seeded: Sequence[str]) -> set[str]:
    """Who goes on from these tables of a knockout. A tie goes to the higher seed."""
    seeds = {player: seed for seed, player in enumerate(seeded)}
    return {
        max(zip(pairing.players, points, strict=True), key=lambda each: (each[1], -seeds[each[0]]))[0]
        for pairing, points in scored
        if any(points)
    }


def standings(tournament: Tournament) -> list[Standing]:
    """The leader first."""
    rounds, seeded = scored_rounds(tournament), tournament.seeded
    tables = [each for scored in rounds for each in scored]
    totals: defaultdict[str, float] = defaultdict(float)
    for pairing, points in tables:
        for player, won in zip(pairing.players, points, strict=True):
            totals[player] += won
    buchholz: defaultdict[str, float] = defaultdict(float)
    weighted: defaultdict[str, float] = defaultdict(float)
    wins, played, survived = Counter[str](), Counter[str](), Counter[str]()
    for pairing, points in tables:
        for player, won in zip(pairing.players, points, strict=True):
            if opponents := [totals[other] for other in pairing.players if other != player]:
                buchholz[player] += fmean(opponents)
                weighted[player] += won * fmean(opponents)
                wins[player] += won > 0.5
                played[player] += 1
    eliminated: set[str] = set()
    for scored in rounds if tournament.format == "knockout" else []:
        survived.update(going_on := through(scored, seeded))
        eliminated |= {player for pairing, _ in scored for player in pairing.players} - going_on

    def merit(player: str) -> tuple[float, ...]:
        if tournament.format == "knockout":
            return (survived[player],)
        # Rounded, so that thirds which add up to the same are equal.
        figures = totals[player], buchholz[player], weighted[player], wins[player]
        return tuple(round(figure, 6) for figure in figures)

    entrants, ranks = {each.player: each for each in tournament.entrants}, dict[tuple[float, ...], int]()
    return [
        {
            "rank": ranks.setdefault(merit(player), place),
            "player": player,
            "name": entrants[player].name,
            "attendance": entrants[player].attendance,
            "points": round(totals[player], 4),
            "buchholz": round(buchholz[player], 4),
            "sonneborn_berger": round(weighted[player], 4),
            "wins": wins[player],
            "played": played[player],
            "eliminated": player in eliminated,
        }
        for place, player in enumerate(sorted(seeded, key=merit, reverse=True), 1)
    ]
