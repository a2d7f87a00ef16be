"""The most telling fact comes first, and reads well."""

import pytest

from tests.games.setups import koikoi, play, yanamaki
from yanakoi import IllegalMove, coach

FIVE = "wari-7 wari-13 wari-14 wari-15 black"


def first(game, move):
    return coach.sentence(coach.reasons(game.view(game.to_move), move)[0])


def deciding(**more):
    return play(
        koikoi("moon dec-plain1", "aug-plain1 phoenix", mine="crane curtain", **more), "play aug-moon"
    )


@pytest.mark.parametrize(
    ("game", "move", "said"),
    [
        (
            koikoi("moon", "aug-plain1", mine="crane curtain"),
            "play aug-moon",
            "It makes three lights, worth 6 points.",
        ),
        (
            koikoi("aug-plain1", "geese moon", mine="crane curtain"),
            "play aug-plain1",
            "It makes three lights, worth 6 points (taking aug-moon).",
        ),
        (
            koikoi("jul-plain1", "boar", theirs="deer butterflies"),
            "play jul-plain1",
            "It takes jul-boar, with which your opponent would score boar-deer-butterflies.",
        ),
        (
            koikoi("jul-plain1", "boar", mine="deer"),
            "play jul-plain1",
            "It brings you within one card of boar-deer-butterflies: 1 card left would do.",
        ),
        (
            koikoi("boar jul-plain1", theirs="jul-ribbon jul-plain2"),
            "play jul-boar",
            "It is safe: no card of July is unseen, so your opponent cannot take it.",
        ),
        (deciding(), "stop", "Stopping pays 6 points for certain."),
        (deciding(round=12, scores=[3, 8]), "stop", "Stopping wins the match, 9 to 8."),
        (deciding(round=12, scores=[3, 20]), "koikoi", "Stopping loses the match, 9 to 20."),
        (
            deciding(),
            "koikoi",
            "Capturing dec-phoenix with dec-plain1 would raise your points, if it is still on the field.",
        ),
        (yanamaki("6 2 wari-7 1"), "down moche-6", "With it, this turn's run can reach 3 tiles."),
        (
            yanamaki(f"10 {FIVE}"),
            "up moche-10",
            "It can leave you holding exactly the five tiles of a yana maki.",
        ),
        (yanamaki("wari-7 1"), "draw 1", "It spends no wild."),
        (yanamaki(FIVE), " Yana-Maki", "You hold a yana maki: calling it wins the game."),
    ],
)
def test_the_first_reason(game, move, said):
    assert first(game, move) == said


def test_a_comparison_gives_what_tells_the_moves_apart():
    view = koikoi("jul-plain1 jan-plain1", "boar jan-plain2", theirs="deer butterflies").view(0)
    told = coach.compare(view, "play jul-plain1", "play jan-plain1")
    assert told["best"][0] == {"code": "denies", "card": "jul-boar", "yaku": "inoshikacho"}
    assert told["played"] == [{"code": "leaves-threat", "card": "jul-boar", "yaku": "inoshikacho"}]


def test_a_comparison_says_no_fact_twice_and_is_never_empty():
    told = coach.compare(deciding().view(0), "stop", "koikoi")
    assert not [fact for fact in told["played"] if fact in told["best"]]
    view = yanamaki("1").view(0)
    assert coach.compare(view, "draw 1", "draw 2") == {"best": coach.reasons(view, "draw 1"), "played": []}


def test_an_illegal_move_another_seats_view_and_an_unknown_code_are_refused():
    game = koikoi("crane")
    with pytest.raises(IllegalMove, match="Choose from: play jan-crane"):
        coach.reasons(game.view(0), "stop")
    with pytest.raises(ValueError, match="another seat's turn"):
        coach.reasons(game.view(1), "stop")
    with pytest.raises(ValueError, match="no reason with the code 'luck'"):
        coach.sentence({"code": "luck"})
