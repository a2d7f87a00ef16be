"""The working out of ratings, and who may meet whom."""

import random
from itertools import combinations, pairwise
from statistics import fmean

import pytest

import yanakoi
from tests.host.memory import MemoryHost
from yanakoi.club.ratings import Rating, bot_ratings, rate
from yanakoi.club.seeking import Seeker, company_for
from yanakoi.engine.outcome import places
from yanakoi.games.registry import spec_of
from yanakoi.host import making, seating
from yanakoi.host.credentials import Player


def test_a_surprise_counts_for_more_and_a_known_rating_moves_less():
    known, strong = Rating(1500, 60), Rating(1900, 60)
    expected, surprise = rate([known, strong], [1, 0])[0], rate([known, strong], [0, 1])[0]
    assert (surprise.rating - 1500) / (1500 - expected.rating) == pytest.approx(8, abs=1)
    new, old = rate([Rating(), known], [0, 1])
    assert new.rating - 1500 > 10 * (1500 - old.rating) > 0
    assert new.deviation < 350 and new.games == 1
    assert [each.rating for each in rate([known, known], [0, 0])] == [1500, 1500]


def test_whoever_resigned_comes_last_even_if_their_stand_in_won():
    first, second, third, fourth = (each.rating for each in rate([Rating()] * 4, places(4, [1], [2])))
    assert second > first == fourth > third
    quitter, *others = (each.rating for each in rate([Rating()] * 3, places(3, [0], [0])))
    assert quitter < 1500 < others[0] == others[1]


@pytest.mark.parametrize("game", yanakoi.GAMES)
def test_ratings_find_the_graded_bots_order_from_results_at_their_measured_odds(game):
    """`benchmarks/ratings.py` does the same with real games."""
    fixed, rng = bot_ratings(game), random.Random(17)
    odds = [10 ** ((high.rating - low.rating) / 400) for low, high in pairwise(fixed.values())]
    assert [each / (1 + each) for each in odds] == pytest.approx(spec_of(game).level_wins, abs=0.002)
    found, seen = dict.fromkeys(fixed, Rating()), {level: [] for level in fixed}
    for one, two in list(combinations(fixed, 2)) * 800:
        lost = rng.random() > 1 / (1 + 10 ** ((fixed[two].rating - fixed[one].rating) / 400))
        found[one], found[two] = rate([found[one], found[two]], [int(lost), int(not lost)])
        for level in (one, two):
            seen[level].append(found[level].rating)
    means = [fmean(each) for each in seen.values()]
    assert means == sorted(means)
    assert means[-1] - means[0] == pytest.approx(fixed["level-8"].rating - fixed["level-1"].rating, rel=0.2)


def test_a_seeker_gets_the_nearest_opponent_and_reaches_further_with_time():
    me, near, far = Seeker("1", "a", 1500, 0), Seeker("2", "b", 1600, 0), Seeker("3", "c", 2000, 0)
    myself = Seeker("4", "a", 1500, 0)
    assert company_for(me, [far, near, myself], 2, 0) == [me, near]
    assert company_for(me, [far, myself], 2, 5) is None
    assert company_for(me, [far], 2, 20) == [me, far]
    assert company_for(me, [far._replace(since=19)], 2, 20) is None
    assert company_for(me, [far, near], 3, 20) == [me, near, far]


def rated_table(host, clock):
    game = yanakoi.new_game("koikoi", seed=8)
    new = making.lay_table(game, ["me", "bot:level-1"], "here", "key", host.now, clock=clock)
    making.make_rated(new, Player("ana", "Ana"), patience=1_000)
    table, keys = host._made(new)
    host.tables[table].update_seat(1, bot="greedy")  # which needs no compiling
    return table, keys["token"]


def test_three_missed_turns_in_a_row_abandon_a_rated_game():
    host = MemoryHost()
    table, token = rated_table(host, clock=5)
    for _ in range(2):
        host.wait(60)
    version = host.tables[table].version
    host.move(table, token, version, host.game(table).legal_moves()[0])
    host.wait(0)
    for _ in range(2):
        host.wait(60)
    assert (host.tables[table].status, host.tables[table].seats[0].timeouts) == ("playing", 4)
    host.wait(60)
    assert host.tables[table].outcomes == ["lost", "won"] and host.record(table)["log"][-1]["resign"]


def test_without_a_clock_the_mover_abandons_a_rated_game_by_staying_away():
    host = MemoryHost()
    (waited, _), kept = rated_table(host, clock=None), MemoryHost()
    host.wait(999)
    assert host.tables[waited].status == "playing" and host.state(waited)["facts"]["clock"] is None
    host.wait(2)
    deserted, _ = rated_table(kept, clock=None)
    kept._change(deserted, lambda draft: seating.close_deserted(draft, draft.table.seen_at))
    assert host.tables[waited].outcomes == kept.tables[deserted].outcomes == ["lost", "won"]
