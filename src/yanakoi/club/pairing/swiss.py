"""Swiss: players meet others with as many points, and no opponent or bye comes twice unless it must."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, combinations, groupby, islice, zip_longest

from yanakoi.club.pairing.tables import Tables, heaviest_pairs, in_fair_order, table_sizes
from yanakoi.club.standings import standings
from yanakoi.club.tournament import Tournament

Meetings = Counter[frozenset[str]]

# Matching takes cubic time, so the field is matched in parts, which are joined only where one has a repeat.
_PART = 16
_NOBODY = ""  # whoever meets this opponent has the bye
_REPEAT, _POINT = 10**12, 10**4


def pair(tournament: Tournament) -> Tables:
    points, present = {row["player"]: row["points"] for row in standings(tournament)}, tournament.present
    field = sorted((each for each in tournament.seeded if each in present), key=lambda each: -points[each])
    met = tournament.meetings()
    if tournament.terms.players > 2:
        return in_fair_order(tournament, _larger_tables(field, tournament.terms.players, met))
    order = [each for _, level in groupby(field, points.get) for each in _halves_in_turn(list(level))]
    if len(order) % 2:
        order.append(_NOBODY)
        points[_NOBODY] = min(points.values()) - 1
        met.update(frozenset((each.players[0], _NOBODY)) for each in tournament.pairings if each.is_bye)
    tables = [[each for each in two if each != _NOBODY] for two in _twos(order, points, met)]
    return in_fair_order(tournament, tables)


def _halves_in_turn(level: list[str]) -> list[str]:
    """Neighbours are paired, so this makes the upper half of a level meet the lower."""
    half = len(level) // 2
    return [each for two in zip_longest(level[:half], level[half:]) for each in two if each is not None]


def _twos(order: list[str], points: Mapping[str, float], met: Meetings) -> Tables:
    done: list[tuple[int, Tables]] = []  # where each part starts, and its tables
    start = 0
    while start < len(order):
        end = start + _PART
        while True:
            tables = _match(order[start:end], points, met)
            if not any(met[frozenset(two)] for two in tables) or (end >= len(order) and not done):
                break
            if end < len(order):
                end += _PART
            else:
                start = done.pop()[0]
        done.append((start, tables))
        start = end
    return [table for _, tables in done for table in tables]


def _match(part: Sequence[str], points: Mapping[str, float], met: Meetings) -> Tables:
    def cost(one: int, two: int) -> int:
        gap = points[part[one]] - points[part[two]]
        return _REPEAT * met[frozenset((part[one], part[two]))] + round(_POINT * gap**2) + two - one

    edges = ((one, two, -cost(one, two)) for one, two in combinations(range(len(part)), 2))
    return [[part[one], part[two]] for one, two in heaviest_pairs(edges)]


def _larger_tables(field: list[str], seats: int, met: Meetings) -> Tables:
    """In order of points, and then with players swapped between near tables while that saves a repeat."""
    queue = iter(field)
    tables = [list(islice(queue, size)) for size in table_sizes(len(field), seats)]

    def repeats(player: str, table: list[str], without: str) -> int:
        return sum(met[frozenset((player, other))] for other in table if other != without)

    def swap_out(number: int, seat: int) -> bool:
        table, player = tables[number], tables[number][seat]
        if not (now := repeats(player, table, player)):
            return False
        nearest = chain.from_iterable(zip_longest(tables[number + 1 :], tables[:number][::-1], fillvalue=[]))
        for there in nearest:
            for place, other in enumerate(there):
                then = repeats(other, table, player) + repeats(player, there, other)
                if then < now + repeats(other, there, other):
                    table[seat], there[place] = other, player
                    return True
        return False

    places = [(number, seat) for number, table in enumerate(tables) for seat in range(len(table))]
    while sum(swap_out(*place) for place in places):
        pass
    return tables
