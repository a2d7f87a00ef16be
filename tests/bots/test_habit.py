"""The casual player that Yana Maki's search and training expect."""

import pytest

import yanakoi
from yanakoi.bots._network import NO_WEIGHTS
from yanakoi.bots._yanamaki._habit import habit
from yanakoi.bots._yanamaki._planner import mind
from yanakoi.games.yanamaki._moves import TEXT_OF


def kind(view, move):
    word, *rest = move.split()
    return view["tiles"][rest[0]]["role"] if word in ("up", "down") else word


@pytest.mark.parametrize("preset", ["standard", "quick"])
def test_habit_makes_the_same_kind_of_move_as_medium(preset):
    game, medium, m = yanakoi.new_game("yanamaki", preset, 3, seed=2), yanakoi.bot("medium"), mind(NO_WEIGHTS)
    kinds = set()
    while not game.is_over:
        view, move = game.view(game.to_move, game.event_count), TEXT_OF[habit(game._state, m)]
        assert kind(view, move) == kind(view, medium.choose(view))
        kinds.add(kind(view, move))
        game.play(move)
    assert kinds >= {"plain", "wild", "change", "draw", "keep", "yana-maki"}
