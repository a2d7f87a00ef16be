"""`random` and `greedy` are defined exactly, and never change."""

from collections import Counter

import pytest

import yanakoi
from tests.games.setups import koikoi, play, yanamaki

FIVE = "wari-7 wari-13 wari-14 wari-15 black"


def greedy(game):
    return yanakoi.bot("greedy").choose(game.view(game.to_move))


def test_random_picks_each_legal_move_equally_often():
    view, bot = koikoi("crane boar moon deer").view(0), yanakoi.bot("random", seed=1)
    picks = Counter(bot.choose(view) for _ in range(2000))
    assert set(picks) == set(view["legal_moves"])
    assert all(430 < count < 570 for count in picks.values())


@pytest.mark.parametrize(
    ("hand", "field", "card"),
    [
        pytest.param("jan-plain1 boar", "crane jul-ribbon", "jan-plain1", id="the most face value"),
        pytest.param("jan-plain1 moon", "jan-ribbon aug-plain1", "aug-moon", id="its own card counts"),
        pytest.param("jul-plain1 oct-ribbon", "boar jul-ribbon deer", "oct-ribbon", id="one card of two"),
        pytest.param(
            "boar oct-plain1", "jul-ribbon deer oct-ribbon oct-plain2", "oct-plain1", id="all of three"
        ),
        pytest.param("crane dec-plain1", "dec-plain2", "dec-plain1", id="any capture before a discard"),
        pytest.param("crane boar oct-ribbon", "", "oct-ribbon", id="else the lowest"),
        pytest.param("deer boar", "oct-plain1 jul-plain1", "jul-boar", id="the first of equal captures"),
        pytest.param("dec-plain1 mar-plain2", "", "mar-plain2", id="the first of equal discards"),
    ],
)
def test_greedy_plays(hand, field, card):
    assert greedy(koikoi(hand, field)) == f"play {card}"


def test_greedy_takes_the_higher_card_or_the_first_of_equals():
    assert greedy(play(koikoi("jan-plain1", "jan-plain2 jan-ribbon"), "play jan-plain1")) == "take jan-ribbon"
    assert greedy(play(koikoi("crane", "jan-plain2 jan-plain1"), "play jan-crane")) == "take jan-plain1"


def test_greedy_always_stops_even_to_lose_the_match():
    game = koikoi("boar deer", mine="crane curtain moon", round=12, scores=[0, 50])
    assert greedy(play(game, "play jul-boar")) == "stop"


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        pytest.param(FIVE, "yana-maki", id="the call"),
        pytest.param("wari-7 4 10", "up moche-10", id="a plain tile before a wild"),
        pytest.param("wari-7 12", "up wari-7", id="a wild in a run before a change"),
        pytest.param("wari-7 1", "change wari-7", id="a change before a draw"),
        pytest.param(f"{FIVE} 1", "draw 1", id="a draw if nothing else is legal"),
        pytest.param("10 wari-6 nazca-6", "down nazca-6", id="the first as text"),
        pytest.param("wari-7 nazca-13 black black 1", "change black", id="the first wild as text"),
    ],
)
def test_greedy_starts_a_turn_with(hand, move):
    assert greedy(yanamaki(hand)) == move


def test_greedy_extends_a_run_with_a_wild_before_it_ends_it():
    assert greedy(play(yanamaki("10 wari-7"), "up moche-10")) == "up wari-7"


@pytest.mark.parametrize(("hand", "ending"), [("wari-7 wari-13", "draw 1,steal"), (FIVE, "keep,leave")])
def test_greedy_takes_tiles_only_while_it_lacks_a_piece(hand, ending):
    game = play(yanamaki(f"10 1 {hand}", rules="quick"), "up moche-10")
    for move in ending.split(","):
        assert greedy(game) == move
        game.play(move)


def test_greedy_names_the_mode_with_most_plain_tiles_of_other_numbers():
    game = play(yanamaki("wari-7 2 2 2 1 9 11", "even-high"), "change wari-7")
    assert greedy(game) == "name moche-1 odd"
    game = play(yanamaki("wari-7 3 3 5"), "change wari-7")
    assert greedy(game) == "name moche-5 odd"


def test_greedy_opens_with_the_whole_ladder_which_sorts_first_and_never_holds_fewer():
    assert greedy(yanamaki("10 12", mode=None, phase="open")) == "mode even"
