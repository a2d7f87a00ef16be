"""Seeded tournaments of 2 to 200 entrants, with random results."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import networkx
import pytest

from yanakoi.club.rounds import next_round, status_of
from yanakoi.club.standings import standings
from yanakoi.club.terms import Terms
from yanakoi.club.tournament import Entrant, Pairing, Tournament, shares
from yanakoi.host.refusal import Refusal

SIZES = [*range(2, 20), 31, 32, 33, 47, 64, 101, 199, 200]


def tournament(format, size, seats=2, rounds=None, **more):
    rng = random.Random(size)
    entrants = [
        Entrant(f"p{number}", "name", rng.choice([1500, rng.gauss(1500, 200)])) for number in range(size)
    ]
    return Tournament(
        "id", "name", format, Terms("any", {}, seats), "boss", "", rounds, entrants=entrants, **more
    )


def play_round(event, rng):
    """Checks what holds in every format, and returns the round as it was paired."""
    paired = next_round(event)
    placed = [player for each in paired for player in each.players]
    assert len(placed) == len(set(placed)) and set(placed) <= event.present
    assert event.format == "knockout" or set(placed) == event.present
    assert all(len(each.players) <= event.terms.players for each in paired)
    for each in paired:
        points = shares([rng.randrange(8) for _ in each.players])
        event.pairings.append(
            replace(each, result=each.result or {"points": points, "scores": None, "by": "play"})
        )
    event.status = status_of(event)
    return paired


def change_field(event, rng):
    if rng.random() < 0.4:
        event.entrants.append(Entrant(f"p{len(event.entrants)}", "late", 1500))
    if rng.random() < 0.4 and len(event.present) > 2:
        leaver = rng.randrange(len(event.entrants))
        event.entrants[leaver] = replace(event.entrants[leaver], attendance="left")
    event.status = status_of(event)


def can_avoid_repeats(event):
    """By matching the whole field, with no weights."""
    field = sorted(event.present) + ["bye"] * (len(event.present) % 2)
    used = {frozenset([*each.players, "bye"][:2]) for each in event.pairings}
    graph = networkx.Graph(two for two in combinations(field, 2) if frozenset(two) not in used)
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) == len(field)


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_repeats_no_pairing_or_bye_that_could_be_avoided(size):
    rng, rounds = random.Random(size), min(size + 1, 18) if size < 20 else 8
    event = tournament("swiss", size, rounds=rounds)
    while event.status != "over":
        used = {frozenset(each.players) for each in event.pairings}
        avoidable = len(event.present) > 2 * rounds + 2 or can_avoid_repeats(event)
        paired = play_round(event, rng)
        assert sum(each.is_bye for each in paired) == len(event.present) % 2
        assert avoidable == all(frozenset(each.players) not in used for each in paired)
        if size % 3:
            change_field(event, rng)
    assert event.round == rounds
    assert sum(row["points"] for row in standings(event)) == pytest.approx(len(event.pairings), abs=0.01)


@pytest.mark.parametrize("size", [16, 64, 200])
def test_a_swiss_pairs_equal_points_and_first_the_upper_half_with_the_lower(size):
    event, rng = tournament("swiss", size, rounds=4), random.Random(1)
    upper = set(event.seeded[: size // 2])
    assert all(len(upper.intersection(each.players)) == 1 for each in play_round(event, rng))
    for _ in range(3):
        points = {row["player"]: row["points"] for row in standings(event)}
        gaps = [abs(points[each.players[0]] - points[each.players[1]]) for each in play_round(event, rng)]
        assert max(gaps) <= 1 and sum(gap > 0 for gap in gaps) <= len(set(points.values())) + size // 32


def test_the_bye_goes_to_the_last_player_who_has_had_none():
    event, rng = tournament("swiss", 9, rounds=3), random.Random(2)
    assert play_round(event, rng)[-1].players == [event.seeded[-1]]
    points = {row["player"]: row["points"] for row in standings(event)}
    assert points[play_round(event, rng)[-1].players[0]] == 0


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("size", SIZES)
def test_larger_swiss_tables_are_even_need_no_bye_and_repeat_nobody_in_a_large_field(size, seats):
    event, rng = tournament("swiss", size, seats, rounds=3), random.Random(size)
    while event.status != "over":
        sizes = [len(each.players) for each in play_round(event, rng)]
        assert len(sizes) == math.ceil(size / seats) and max(sizes) - min(sizes) <= 1 and min(sizes) > 1
    assert size < 30 or max(event.meetings().values()) == 1


@pytest.mark.parametrize("size", [*range(2, 20), 51, 200])
def test_a_round_robin_has_each_pair_once_in_the_fewest_rounds(size):
    event, rng = tournament("round-robin", size), random.Random(size)
    while event.status != "over":
        play_round(event, rng)
    assert event.round == size - 1 + size % 2
    assert list(event.meetings().values()) == [1] * math.comb(size, 2)
    byes = Counter(each.players[0] for each in event.pairings if each.is_bye)
    assert list(byes.values()) == [1] * (size % 2 * size)
    firsts = Counter(each.players[0] for each in event.pairings if not each.is_bye)
    assert all(abs(firsts[player] - (size - 1) / 2) <= 0.5 for player in event.present)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("size", [3, 4, 5, 8, 13, 24])
def test_a_round_robin_ends_with_all_met_despite_latecomers_and_leavers(size, seats):
    event, rng = tournament("round-robin", size, seats), random.Random(size)
    while event.status != "over":
        play_round(event, rng)
        if event.round < 3 and event.status != "over":
            change_field(event, rng)
    met = event.meetings()
    assert all(met[frozenset(two)] for two in combinations(event.present, 2))
    assert seats > 2 or max(met.values()) == 1
    assert event.round <= len(event.entrants) + 3


def test_byes_count_nothing_in_a_round_robin_whose_field_has_changed():
    event, rng = tournament("round-robin", 3), random.Random(1)
    play_round(event, rng)
    assert sum(row["points"] for row in standings(event)) == 2
    event.entrants.append(Entrant("late", "late", 1500))
    play_round(event, rng)
    assert sum(row["points"] for row in standings(event)) == sum(not each.is_bye for each in event.pairings)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_leaves_one_winner_in_the_fewest_rounds(size, seats):
    event, rng = tournament("knockout", size, seats), random.Random(size)
    while event.status != "over":
        out = {row["player"] for row in standings(event) if row["eliminated"]}
        paired = play_round(event, rng)
        assert {player for each in paired for player in each.players} == event.present - out
        byes = [each.players[0] for each in paired if each.is_bye]
        assert byes == (event.seeded[: len(byes)] if event.round == 1 else [])
        assert len(paired) == 1 or not any(set(event.seeded[:2]) <= set(each.players) for each in paired)
    assert seats ** (event.round - 1) < size <= seats**event.round
    rows = standings(event)
    assert [row["eliminated"] for row in rows] == [False] + [True] * (size - 1) and rows[1]["rank"] == 2
    with pytest.raises(Refusal, match="over"):
        next_round(event)


def with_results(format, *rounds, **more):
    """Each table is its players, their points and perhaps their scores."""
    event = tournament(format, 0, rounds=9, **more)
    event.entrants = [
        Entrant(player, player, 1500) for player in sorted({p for r in rounds for t in r for p in t[0]})
    ]
    for round, tables in enumerate(rounds, 1):
        for number, (players, points, *scores) in enumerate(tables, 1):
            result = points and {
                "points": points,
                "scores": scores or None,
                "by": "play" if scores else "hand",
            }
            event.pairings.append(Pairing(round, number, list(players), "table", result))
    return event


def test_the_tie_breaks_are_those_stated():
    event = with_results("swiss", [("ab", [1, 0]), ("cd", [0.5, 0.5])], [("ac", [0, 1]), ("bd", [1, 0])])
    rows = [
        [row[key] for key in ("player", "rank", "points", "buchholz", "sonneborn_berger")]
        for row in standings(event)
    ]
    assert rows == [
        ["c", 1, 1.5, 1.5, 1.25],
        ["a", 2, 1, 2.5, 1],
        ["b", 3, 1, 1.5, 0.5],
        ["d", 4, 0.5, 2.5, 0.75],
    ]
    assert [row["rank"] for row in standings(with_results("swiss", [("ab", [1, 0]), ("cd", [1, 0])]))] == [
        1,
        1,
        3,
        3,
    ]


def test_a_tie_in_a_knockout_goes_to_the_higher_seed_and_two_no_shows_are_both_out():
    event = with_results("knockout", [("da", [0.5, 0.5]), ("bc", [0, 0])])
    assert [row["player"] for row in standings(event) if not row["eliminated"]] == ["a"]
    assert status_of(event) == "over"


def test_a_duplicate_compares_those_who_held_the_same_cards_once_the_round_has_ended():
    tables = [("ab", [1, 0], 10, 0), ("cd", [1, 0], 2, 0), ("ef", [1, 0], 2, 0), ("gh", [0, 1])]
    points = {
        row["player"]: row["points"] for row in standings(with_results("swiss", tables, duplicate=True))
    }
    assert points == {"a": 1, "b": 0, "c": 0.25, "d": 0.75, "e": 0.25, "f": 0.75, "g": 0, "h": 1}
    unfinished = with_results("swiss", [*tables, ("ij", None)], duplicate=True)
    assert {row["points"] for row in standings(unfinished)} == {0}
