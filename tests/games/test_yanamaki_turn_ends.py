from collections import Counter

import pytest

import yanakoi
from tests.games.setups import event_types, play, tiles, yanamaki, yanamaki_position

FIVE = "wari-7 wari-13 wari-14 wari-15 black"
RUN_OF_THREE = ("down moche-6", "down moche-4", "down moche-2")


def hand(game, seat=0):
    return sorted(game.position()["hands"][seat])


def last(game, kind, seat=0):
    return [event for event in game.view(seat)["events"] if event["type"] == kind][-1]


def test_drawing_one_tile_ends_the_turn_with_no_steal():
    game = play(yanamaki("1", sucangas=["", "5 9", "", ""]), "draw 2")
    assert (hand(game), game.to_move, event_types(game)) == (tiles("1 5"), 1, ["draw"])


def test_after_a_run_a_draw_takes_as_many_as_were_laid_and_keep_takes_none():
    game = play(yanamaki("6 4 2", others=[""], sucangas=["1 3 5 9", "", "", ""]), *RUN_OF_THREE)
    assert hand(play(game.copy(), "draw 1")) == tiles("1 3 5")
    assert hand(play(game, "keep")) == []


def test_only_a_sucanga_with_tiles_can_be_named_or_the_first_if_none_has():
    assert yanamaki("1", sucangas=["", "5", "", "9"]).legal_moves() == ["draw 2", "draw 4"]
    assert yanamaki("1", sucangas=[""] * 4).legal_moves() == ["draw 1"]


def test_a_draw_goes_on_with_the_next_sucanga_that_has_tiles_and_4_is_followed_by_1():
    game = play(yanamaki("6 4 2", sucangas=["", "3 5 9", "11", "1"]), *RUN_OF_THREE, "draw 4")
    assert (last(game, "draw")["tiles"], last(game, "draw")["sources"]) == (tiles("1 3 5"), [4, 2, 2])


def test_empty_sucangas_are_refilled_from_all_but_the_last_tile_and_the_draw_goes_on_where_it_was():
    game = play(yanamaki("6 4 2", others=[""], sucangas=["", "", "1", ""]), *RUN_OF_THREE, "draw 3")
    assert last(game, "reshuffle")["count"] == 138
    assert last(game, "reshuffle")["dealt"] == [35, 35, 34, 34]
    assert last(game, "draw")["sources"] == [3, 3, 3]
    assert (game.view(0)["table"], game.view(0)["sucanga_counts"]) == (["moche-2"], [35, 35, 32, 34])


def test_the_table_is_not_gathered_until_a_tile_is_needed():
    game = play(yanamaki("1", sucangas=["5", "", "", ""]), "draw 1")
    assert (event_types(game), game.view(0)["sucanga_counts"]) == (["draw"], [0, 0, 0, 0])


def test_with_no_tiles_anywhere_the_player_draws_fewer():
    position = yanamaki_position("1", sucangas=[""] * 4)
    position["hands"][1] += position["table"][:-1]
    game = play(yanakoi.from_position(position | {"table": position["table"][-1:]}), "draw 1")
    assert (hand(game), game.to_move) == (["moche-1"], 1)


@pytest.mark.parametrize("ending", ["keep", "draw 1"])
def test_the_steal_is_from_the_seat_before_and_play_passes_to_the_seat_after(ending):
    game = play(yanamaki("10", others=["1", "3", "5"]), "up moche-10", ending)
    assert ("moche-5" in hand(game), hand(game, 3), game.to_move) == (True, [], 1)


def test_a_change_is_followed_by_a_steal_too():
    game = play(yanamaki("wari-7 5", others=["1"]), "change wari-7", "name moche-5 odd", "keep")
    assert hand(game) == ["moche-1"]


def test_each_tile_is_equally_likely_to_be_stolen():
    position = yanamaki_position("10", others=["1 1 1 3"])
    games = (play(yanakoi.from_position(position, seed), "up moche-10", "keep") for seed in range(400))
    assert 70 < Counter(hand(game)[0] for game in games)["moche-3"] < 130


def test_with_steal_may_the_player_is_asked():
    game = play(yanamaki("10", others=["1"], steal="may"), "up moche-10", "keep")
    assert (game.view(0)["phase"], game.legal_moves()) == ("steal", ["steal", "leave"])
    assert hand(play(game.copy(), "steal")) == ["moche-1"]
    assert (hand(play(game, "leave")), game.to_move) == ([], 1)


@pytest.mark.parametrize("steal", ["must", "may"])
@pytest.mark.parametrize(("mine", "theirs"), [(f"10 {FIVE}", "1"), ("10", "")])
def test_nobody_steals_with_a_yana_maki_or_from_an_empty_hand(mine, theirs, steal):
    game = play(yanamaki(mine, others=[theirs], steal=steal), "up moche-10", "keep")
    assert (event_types(game), game.to_move) == (["lay", "keep"], 1)


@pytest.mark.parametrize(
    ("theirs", "guard", "kept"),
    [
        ("wari-7 wari-13", "all", False),
        ("wari-7 wari-13", "kkinacos", False),
        ("wari-7 wari-13", "none", True),
        ("black", "all", False),
        ("black", "kkinacos", True),
        ("black black", "all", True),
        ("wari-7", "all", True),
        ("wari-7 wari-13 nazca-7 nazca-13", "all", True),
    ],
)
def test_the_guard_sends_a_treasured_tile_straight_back(theirs, guard, kept):
    game = play(yanamaki("10", others=[theirs], guard=guard), "up moche-10", "keep")
    assert (last(game, "steal")["kept"], len(hand(game))) == (kept, kept)


def test_thief_and_victim_see_the_tile_and_the_others_only_whether_it_was_kept():
    game = play(yanamaki("10", others=["1", "black"]), "up moche-10", "keep")
    steals = [last(game, "steal", seat) for seat in (0, 1, 2, None)]
    assert [steal.get("tile") for steal in steals] == ["black", None, "black", None]
    assert [steal["kept"] for steal in steals] == [False] * 4


def test_a_yana_maki_completed_during_a_turn_is_called_at_the_next_as_the_only_move():
    game = play(yanamaki(f"10 {FIVE}", others=["1"]), "up moche-10", "keep")
    assert not game.is_over
    assert play(game, "draw 1").legal_moves() == ["yana-maki"]
    play(game, "yana-maki")
    assert (game.is_over, game.winners, game.scores) == (True, [0], [1, 0])


@pytest.mark.parametrize(("rules", "survives"), [("standard", True), ("literal", False)])
def test_without_the_guard_the_next_steal_breaks_a_finished_hand(rules, survives):
    game = yanamaki(f"10 {FIVE}", others=["12 1"], rules=rules)
    play(game, "up moche-10", "keep", "up moche-12", "keep")
    assert (game.legal_moves() == ["yana-maki"]) == survives


def test_five_pieces_among_six_tiles_are_no_yana_maki():
    assert "yana-maki" not in yanamaki(f"1 {FIVE}").legal_moves()


@pytest.mark.parametrize(("others", "winners"), [(["1 1 1", "3 3 3"], [0]), (["1 1", "3 3 3"], [0, 1])])
def test_at_the_turn_limit_the_smallest_distance_wins_and_ties_share(others, winners):
    setup = {"others": others, "sucangas": ["9", "", "", ""], "turn_limit": 2}
    assert not play(yanamaki("5", turn=4, **setup), "draw 1").is_over
    game = play(yanamaki("5", turn=5, **setup), "draw 1")
    assert (game.winners, game.scores) == (winners, [int(seat in winners) for seat in range(3)])


def test_at_a_larger_table_play_goes_on_after_a_resignation_until_one_seat_is_left():
    game = yanamaki("10", others=["1", "3"])
    game.resign(0)
    assert (game.to_move, game.resigned) == (0, [0])
    game.resign(2)
    assert game.winners == yanakoi.from_record(game.record()).winners == [1]
