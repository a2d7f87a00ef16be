"""The search in a browser, compiled to WebAssembly, against the same search here."""

from functools import cache
from itertools import count, cycle, islice

import pytest

import yanakoi
from tests.released.games import played, tables
from yanakoi import records
from yanakoi.search.sampling import NEAR_SAMPLES

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]  # the first test may wait for both compilers
each_game = pytest.mark.parametrize("name", yanakoi.GAMES)

POSITIONS = 500
_FROM_A_GAME, _APART = 14, 7
# WebAssembly has no fused multiply-add, so the network rounds differently, which can tip a playout.
TOLERANCE = 0.002
CHOOSE = "import yanakoi\n[yanakoi.bot(level, **options).choose(view) for level, options, view in given]"


@cache
def positions(name):
    """Views with a choice, from each preset and number of players in turn."""

    def views():
        for seed, (preset, players) in zip(count(), cycle(tables(name))):
            choices = (game for game in played(name, preset, players, seed) if len(game.legal_moves()) > 1)
            for game in islice(choices, seed % _APART, _FROM_A_GAME * _APART, _APART):
                yield game.view(game.to_move, since=game.event_count)

    return list(islice(views(), POSITIONS))


def differences(python, questions):
    here = [yanakoi.bot(level, **options).choose(view) for level, options, view in questions]
    there = python(CHOOSE, questions)
    return [(n, *moves) for n, moves in enumerate(zip(here, there, strict=True)) if moves[0] != moves[1]]


@each_game
def test_expert_picks_the_native_move_in_99_of_100_positions(python, name):
    views = positions(name)
    assert {(view["rules"]["preset"], view["players"]) for view in views} == set(tables(name))
    # One search in five is long enough to reach the far horizon.
    lengths = cycle([NEAR_SAMPLES + 64, 16, 32, 48, 64])
    questions = [("expert", {"seed": n, "iterations": next(lengths)}, view) for n, view in enumerate(views)]
    assert len(differences(python, questions)) <= POSITIONS // 100


@each_game
@pytest.mark.parametrize(("level", "tipped"), [("hard", 0), ("net", 1)])
def test_the_other_compiled_bots_agree_too(python, name, level, tipped):
    views = positions(name)[::5]
    questions = [(level, {"seed": n, "points": n % 4 == 0}, view) for n, view in enumerate(views)]
    assert len(differences(python, questions)) <= tipped


@each_game
def test_an_analysis_gives_the_native_figures(python, name):
    views = positions(name)[::25]
    code = "import yanakoi\n[yanakoi.analyse(view, iterations=64, seed=1) for view in given]"
    for view, rows in zip(views, python(code, views), strict=True):
        here = {row["move"]: row for row in yanakoi.analyse(view, iterations=64, seed=1)}
        assert {row["move"]: row.pop("plan") for row in rows} == {
            m: row.pop("plan") for m, row in here.items()
        }
        assert {row["move"]: row for row in rows} == {
            move: pytest.approx(row, abs=TOLERANCE) for move, row in here.items()
        }


@each_game
def test_a_review_gives_the_native_verdicts(python, name):
    *_, game = islice(played(name, "standard", 2, 1), 20)
    here = records.review(game.record(), effort=0.1)
    there = python("from yanakoi import records\nrecords.review(given, effort=0.1)", game.record())

    def verdicts(review):
        return [
            {key: move[key] for key in ("move", "best", "grade", "win", "loss")} for move in review["moves"]
        ]

    assert len(here["moves"]) == 19
    assert verdicts(there) == [pytest.approx(verdict, abs=TOLERANCE) for verdict in verdicts(here)]


@each_game
def test_a_search_by_the_clock_gives_a_legal_move_and_a_hint(python, name):
    view = positions(name)[0]
    code = "import yanakoi.coach\n[yanakoi.bot('expert').choose(given), yanakoi.coach.hint(given)['move']]"
    assert set(python(code, view)) <= set(view["legal_moves"])


def test_a_call_that_was_not_compiled_is_refused_by_name(python):
    code = "from yanakoi.search import belief\nbelief._update({})"
    with pytest.raises(AssertionError, match=r"belief._update\(q d\) was not compiled for the browser"):
        python(code.format("1, 2.0"))
    with pytest.raises(AssertionError, match=r"takes numbers and contiguous buffers, not \[1\]"):
        python(code.format("[1]"))
