"""The graded levels."""

import pytest

import yanakoi
from yanakoi.games.registry import spec_of
from yanakoi.research import arena

pytestmark = pytest.mark.slow
SHORT = {"koikoi": {"rounds": 3}, "yanamaki": {"preset": "brisk"}}


@pytest.mark.parametrize("name", yanakoi.GAMES)
def test_each_level_lapses_less_than_the_one_below_and_the_last_is_expert(name):
    lapses = spec_of(name).lapses()
    assert len(lapses) == 7
    assert list(lapses) == sorted(set(lapses), reverse=True)
    assert type(yanakoi.bot("level-8")) is type(yanakoi.bot("expert"))


@pytest.mark.parametrize("name", yanakoi.GAMES)
def test_a_level_plays_as_easy_about_as_often_as_it_should_and_repeats(name):
    game, as_easy, choices = yanakoi.new_game(name, seed=2), 0, 0
    level, strong = yanakoi.bot("level-4", 1), yanakoi.bot("expert", 1, iterations=1)
    while choices < 150:
        if game.is_over:
            game = yanakoi.new_game(name, seed=choices)
        view = game.view(game.to_move, game.event_count)
        move = level.choose(view)
        assert move == yanakoi.bot("level-4", 1, seconds=5).choose(view)
        easy = {yanakoi.bot("easy", seed).choose(view) for seed in range(4)}
        if (best := strong.choose(view)) not in easy:
            choices, as_easy = choices + 1, as_easy + (move != best)
        game.play(move)
    assert as_easy / choices == pytest.approx(spec_of(name).lapses()[3][0], abs=0.15)


@pytest.mark.parametrize("name", yanakoi.GAMES)
def test_the_seventh_level_beats_the_first(name):
    assert arena.run(name, ["level-7", "level-1"], games=40, rules=SHORT[name], seed=1).interval[0][0] > 0.5
