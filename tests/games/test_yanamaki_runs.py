from collections import Counter

import pytest

import yanakoi
from tests.games import book_yanamaki as book
from tests.games.setups import play, yanamaki

DRAWS = {"draw 1", "draw 2", "draw 3", "draw 4"}


def moves(game):
    return set(game.legal_moves())


def roles(hand, **options):
    return {name: tile["role"] for name, tile in yanamaki(hand, **options).view(0)["tiles"].items()}


@pytest.mark.parametrize("cultures", [3, 9])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_140_tiles_are_dealt_fifteen_each_one_plain_opener_and_four_sucangas(players, cultures):
    for seed in range(10):
        p = yanakoi.new_game("yanamaki", players=players, seed=seed, cultures=cultures).position()
        everywhere = Counter(tile for group in (*p["hands"], *p["sucangas"], p["table"]) for tile in group)
        assert (everywhere, everywhere.total()) == (Counter(book.all_tiles(cultures)), 140)
        assert [len(hand) for hand in p["hands"]] == [15] * players
        assert max(map(len, p["sucangas"])) - min(map(len, p["sucangas"])) <= 1
        assert [book.is_plain(tile) for tile in p["table"]] == [True]
        assert (p["phase"], p["mode"], p["to_move"], p["top"]) == (
            "open",
            None,
            0,
            book.number(p["table"][0]),
        )


def test_the_tiles_passed_over_for_the_opener_do_not_gather_on_top_of_the_first_sucanga():
    tops = [yanakoi.new_game("yanamaki", seed=seed).position()["sucangas"][0][0] for seed in range(400)]
    # 41 of the 140 tiles are not plain. Left in order, they would top the sucanga half of the time.
    assert 0.22 < sum(not book.is_plain(tile) for tile in tops) / len(tops) < 0.37


def test_there_are_six_modes_and_seven_is_neither_high_nor_low():
    assert yanakoi.describe("yanamaki")["modes"] == {mode: book.MODES[mode] for mode in book.WRITTEN}


def test_the_dealer_names_a_mode_that_holds_the_opener_and_seat_one_starts():
    game = yanamaki("2", mode=None, top=9, phase="open")
    assert moves(game) == {"mode odd", "mode odd-high"}
    view = play(game, "mode odd-high").view(0)
    assert (view["to_move"], view["turn"], view["phase"], view["top"]) == (1, 0, "start", 9)


@pytest.mark.parametrize(
    ("hand", "treasured"),
    [
        ("wari-7", ""),
        ("wari-7 wari-13 nazca-14", "wari-7 wari-13"),
        ("wari-7 wari-7", ""),
        ("wari-7 wari-7 wari-13", "wari-13"),
        ("wari-7 wari-13 nazca-14 nazca-15", ""),
        ("wari-7 wari-13 wari-14 nazca-14 nazca-15", "wari-7 wari-13 wari-14"),
        ("black", "black"),
        ("black black", ""),
    ],
)
def test_only_what_the_best_set_cannot_spare_and_an_only_black_tile_are_treasured(hand, treasured):
    assert roles(hand) == {
        tile: "treasured" if tile in treasured.split() else "wild" for tile in hand.split()
    }


def test_a_second_black_tile_is_wild_only_with_spare_black():
    assert "change black" in moves(yanamaki("black black 1"))
    assert moves(yanamaki("black black 1", spare_black=False)) == DRAWS


def test_a_treasured_tile_can_never_be_laid():
    assert moves(yanamaki("wari-7 wari-13 black 12")) == DRAWS


def test_treasures_are_judged_anew_after_every_tile():
    game = play(yanamaki("wari-7 wari-13 nazca-14 nazca-15 6", top=2), "up wari-7", "up moche-6")
    assert moves(game) == DRAWS | {"keep", "up wari-13"}


@pytest.mark.parametrize(
    ("hand", "pieces", "distance"),
    [
        ("", 0, 5),
        ("1 2 3", 0, 8),
        ("wari-7 wari-7 nazca-13 black black", 2, 6),
        ("wari-7 wari-13 wari-14 wari-15 black 1", 5, 1),
        ("wari-7 wari-13 wari-14 wari-15 black", 5, 0),
    ],
)
def test_distance_counts_the_pieces_missing_and_the_tiles_to_shed(hand, pieces, distance):
    progress = yanamaki(hand).view(0)["progress"]
    assert (progress["pieces"], progress["distance"]) == (pieces, distance)


def test_on_8_in_even_high_a_wild_as_10_a_real_12_and_a_wild_as_14():
    game = play(yanamaki("wari-7 12 nazca-15 1", mode="even-high"), "up wari-7")
    assert moves(game) == {"up moche-12"}
    view = play(game, "up moche-12", "up nazca-15").view(0)
    assert [event["rung"] for event in view["events"]] == [10, 12, 14]
    assert (view["top"], view["laid"], view["phase"], moves(game)) == (14, 3, "up", DRAWS | {"keep"})


def test_a_run_starts_beside_the_top_in_either_direction_whatever_the_culture():
    assert moves(yanamaki("wari-10 10 nazca-6 8 12 9")) == {"up wari-10", "up moche-10", "down nazca-6"}


def test_a_run_keeps_its_direction_and_may_stop_at_any_length():
    assert moves(play(yanamaki("6 4 8"), "down moche-6")) == DRAWS | {"keep", "down moche-4"}


@pytest.mark.parametrize(("mode", "top"), [("even-high", 8), ("even-low", 6), ("even", 2), ("odd", 1)])
def test_the_ladder_ends_with_the_mode_and_does_not_wrap(mode, top):
    outside = {8: "6 4", 6: "8 10", 2: "12", 1: "11"}[top]
    assert moves(yanamaki(f"{outside} wari-14", mode, top)) == DRAWS | {"change wari-14"}


def test_a_kkinaco_on_its_own_rung_is_still_a_wild_and_never_goes_alone():
    assert "up wari-7" not in moves(yanamaki("wari-7 1", "odd", 5))
    assert "up wari-7" in moves(yanamaki("wari-7 9", "odd", 5))


def test_two_wilds_are_never_neighbours_so_a_run_cannot_pass_13():
    game = play(yanamaki("11 wari-13 nazca-15", "odd", 9), "up moche-11", "up wari-13")
    assert moves(game) == DRAWS | {"keep"}


def test_a_wild_may_stand_for_a_tile_that_the_player_holds():
    assert {"up wari-7", "up moche-10"} <= moves(yanamaki("wari-7 10 12"))


def test_the_next_player_may_start_with_a_wild_after_a_run_that_ended_on_one():
    game = yanamaki("4 wari-7", top=2, others=["nazca-13 10"], rules="quick")
    assert "up nazca-13" in moves(play(game, "up moche-4", "up wari-7", "keep", "leave"))


@pytest.mark.parametrize(("number", "modes"), [(5, "odd odd-low"), (2, "even even-low"), (10, "even")])
def test_in_even_high_a_wild_and_a_plain_tile_change_to_another_mode_that_holds_it(number, modes):
    game = play(yanamaki(f"wari-7 {number}", "even-high"), "change wari-7")
    assert moves(game) == {f"name moche-{number} {mode}" for mode in modes.split()}


def test_after_a_change_the_named_number_is_on_top_and_nothing_more_is_laid():
    game = play(yanamaki("wari-7 5 3"), "change wari-7", "name moche-5 odd")
    view = game.view(0)
    assert (view["mode"], view["top"], view["draw_count"], moves(game)) == ("odd", 5, 2, DRAWS | {"keep"})


def test_a_change_needs_a_plain_tile_in_hand():
    assert moves(yanamaki("wari-7 nazca-13")) == DRAWS


def test_drawing_is_allowed_only_without_a_plain_tile_that_fits():
    assert moves(yanamaki("10 1")) == {"up moche-10"}


def test_nobody_is_forced_to_spend_a_wild():
    assert moves(yanamaki("wari-7 12")) == DRAWS | {"up wari-7", "change wari-7"}


@pytest.mark.parametrize(
    ("option", "by_preset"),
    {
        "guard": ("all", "all", "none"),
        "steal": ("must", "may", "must"),
        "spare_black": (True, True, False),
        "cultures": (3, 3, 3),
        "turn_limit": (200, 200, 50),
    }.items(),
)
def test_the_presets_options(option, by_preset):
    presets = ("standard", "quick", "literal")
    assert tuple(yanakoi.new_game("yanamaki", preset).rules[option] for preset in presets) == by_preset
