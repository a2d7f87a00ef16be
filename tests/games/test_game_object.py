"""A Game does the obvious thing with Python's own habits."""

import copy

import pytest

import yanakoi
from tests.games.setups import koikoi, play


@pytest.mark.parametrize("name", ["koikoi", "yanamaki"])
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_an_independent_game(name, duplicate):
    game = yanakoi.new_game(name, seed=3)
    before, twin, move = (
        (game.position(), game.record(), game.view(0)),
        duplicate(game),
        game.legal_moves()[0],
    )
    twin.play(move)
    assert (game.position(), game.record(), game.view(0)) == before
    assert play(game, move).record() == twin.record()


def test_one_move_can_be_previewed_without_a_list():
    game = play(koikoi("may-plain1 crane", "jul-plain1 jul-plain2", pile="boar"), "play may-plain1")
    assert game.preview("take jul-plain1") == game.preview(["take jul-plain1"])
    assert "jul-boar" in game.preview("take jul-plain1")["captured"][0]


@pytest.mark.parametrize(
    ("winners", "resigned", "expected"),
    [
        ([], [], [None, None, None]),
        ([], [1], [None, "lost", None]),
        ([2], [], ["lost", "lost", "won"]),
        ([0], [0], ["lost", "lost", "lost"]),
        ([0, 1], [0], ["lost", "shared", "lost"]),
    ],
)
def test_whoever_resigned_has_lost_whatever_their_seat_does(winners, resigned, expected):
    from yanakoi.engine.outcome import outcomes

    assert outcomes(3, winners, resigned) == expected
