import pytest

from tests.games import book_koikoi as book
from tests.games.setups import cards, event_types, koikoi, plains, play

LIGHTS = "crane curtain moon"
BEASTS = "boar deer butterflies"
POETRY = "jan-ribbon feb-ribbon mar-ribbon"


def captured(game, seat=0):
    return set(game.view(None)["captured"][seat])


def test_a_card_with_no_match_stays_on_the_field():
    game = play(koikoi("crane", field="moon", pile="boar"), "play jan-crane")
    assert game.view(0)["field"] == cards("crane boar moon")
    assert (captured(game), game.to_move) == (set(), 1)


def test_one_match_must_be_captured():
    game = play(koikoi("crane", field="jan-plain1"), "play jan-crane")
    assert captured(game) == {"jan-crane", "jan-plain1"}


def test_two_matches_are_a_choice_made_before_the_pile_is_turned():
    game = play(koikoi("jan-plain1", field="crane jan-ribbon", pile="boar"), "play jan-plain1")
    position = game.position()
    assert (position["phase"], position["pending"], position["pile"][0]) == (
        "take-played",
        "jan-plain1",
        "jul-boar",
    )
    assert game.legal_moves() == ["take jan-crane", "take jan-ribbon"]
    game.play("take jan-ribbon")
    assert (captured(game), game.view(0)["field"]) == ({"jan-plain1", "jan-ribbon"}, cards("crane boar"))


def test_three_matches_are_all_captured():
    game = play(koikoi("crane", field="jan-ribbon jan-plain1 jan-plain2"), "play jan-crane")
    assert captured(game) == set(book.DECK[:4])


def test_the_turned_card_may_match_the_card_just_played():
    game = play(koikoi("crane", pile="jan-plain1"), "play jan-crane")
    assert captured(game) == {"jan-crane", "jan-plain1"}


def test_the_turned_card_may_be_a_choice():
    game = play(koikoi("boar", field="crane jan-ribbon", pile="jan-plain1"), "play jul-boar")
    assert game.view(1)["phase"] == "take-drawn"
    game.play("take jan-crane")
    assert (captured(game), game.to_move) == ({"jan-crane", "jan-plain1"}, 1)


def test_a_turned_card_that_meets_three_captures_four_and_all_48_remain():
    game = play(koikoi("boar", field="jan-ribbon jan-plain1 jan-plain2", pile="crane"), "play jul-boar")
    p = game.position()
    assert captured(game) == set(book.DECK[:4])
    everywhere = [card for group in (*p["hands"], *p["captured"], p["field"], p["pile"]) for card in group]
    assert sorted(everywhere) == sorted(book.DECK)


def test_each_of_thirteen_field_cards_can_be_seen_and_matched():
    field = [*book.DECK[::4], "jan-ribbon"]
    for card in field:
        partner = book.same_month(card, book.DECK)[3]
        game = koikoi(partner, field=" ".join(field))
        assert set(game.view(0)["field"]) == set(field)
        assert card in game.view(0)["matches"][partner]
        game.play(f"play {partner}")
        if card.startswith("jan"):
            game.play(f"take {card}")
        assert card in captured(game)


def test_yaku_are_judged_only_after_the_turned_card():
    game = koikoi("moon boar", field="aug-plain1 lightning", mine="crane curtain", pile="rainman")
    game.play("play aug-moon")
    assert game.view(0)["stop"]["yaku"] == {"ame-shiko": 8}
    assert event_types(game) == ["play", "capture", "turn", "capture", "yaku"]


def test_the_prompt_shows_the_yaku_and_exactly_what_stopping_pays():
    called = {"theirs": BEASTS, "calls": [0, 1], "called_at": [0, 5]}
    game = koikoi("phoenix cuckoo", field="dec-plain1", mine=LIGHTS, rules="japanese", **called)
    game.play("play dec-phoenix")
    assert game.legal_moves() == ["stop", "koikoi"]
    assert game.view(0)["stop"] == {
        "yaku": {"shiko": 8},
        "base": 8,
        "steps": [{"rule": "double_seven", "times": 2}, {"rule": "double_after_call", "times": 2}],
        "total": 32,
    }
    assert play(game, "stop").rounds[0]["points"] == [32, 0]


@pytest.mark.parametrize("rules", book.PRESETS)
def test_a_yaku_made_with_the_last_card_offers_no_call(rules):
    game = play(koikoi("moon", field="aug-plain1", mine="crane curtain", rules=rules), "play aug-moon")
    assert (game.rounds[0]["winner"], game.rounds[0]["end"]) == (0, "last-card")


def after_calling_on_three_lights(**more):
    """Seat 0 has called, and each seat has its last card or two."""
    setup = {"other": "apr-plain1 may-plain1", "pile": "jun-plain1 jul-plain1 sep-plain1 oct-plain1"}
    setup |= {"field": "aug-plain1", "mine": "crane curtain"} | more
    return play(koikoi("moon dec-plain1", **setup), "play aug-moon", "koikoi")


def run_out(game):
    return play(game, "play apr-plain1", "play dec-plain1", "play may-plain1").rounds[0]


def test_when_the_hands_run_out_the_caller_scores_what_they_held():
    result = run_out(after_calling_on_three_lights())
    assert (result["points"], result["yaku"], result["end"]) == ([6, 0], {"sanko": 6}, "exhausted")


def test_a_caller_paid_at_the_end_is_doubled_from_seven():
    assert run_out(after_calling_on_three_lights(values={"sanko": 7}))["points"] == [14, 0]


def test_a_caller_is_paid_what_they_held_at_the_call_even_if_it_has_fallen():
    result = run_out(after_calling_on_three_lights(field="aug-plain1 phoenix", values={"shiko": 2}))
    assert (result["points"], result["yaku"]) == ([6, 0], {"sanko": 6})


def test_under_japanese_nobody_scores_when_the_hands_run_out():
    result = run_out(after_calling_on_three_lights(rules="japanese"))
    assert (result["winner"], result["points"]) == (None, [0, 0])


def test_dealer_points_are_never_doubled_and_count_as_the_dealers_win():
    game = after_calling_on_three_lights(
        exhausted="dealer", dealer_points=9, dealer=1, after_no_winner="passes"
    )
    result = run_out(game)
    assert (result["winner"], result["points"], game.view(0)["dealer"]) == (1, [0, 9], 1)


def test_after_the_one_call_a_raise_ends_the_round_without_asking():
    game = koikoi("phoenix cuckoo", field="dec-plain1", mine=LIGHTS, calls=[1, 0], called_at=[6, 0])
    result = play(game, "play dec-phoenix").rounds[0]
    assert (result["points"], result["end"]) == ([20, 0], "after-call")


def test_after_the_one_call_any_yaku_of_the_opponent_wins_doubled_without_asking():
    game = after_calling_on_three_lights(
        field="aug-plain1 apr-plain2", theirs="dec-plain2 dec-plain3 " + KASU
    )
    assert play(game, "play apr-plain1").rounds[0]["points"] == [0, 2]


KASU = "jan-plain1 jan-plain2 feb-plain1 feb-plain2 mar-plain1 mar-plain2"


def test_a_lesser_yaku_in_a_category_already_scored_is_not_a_new_one():
    setup = {"field": "may-plain1", "mine": f"{POETRY} apr-ribbon", "calls": [1, 0], "called_at": [6, 0]}
    assert play(koikoi("may-ribbon boar", **setup), "play may-ribbon").rounds == []
    assert play(koikoi("may-ribbon boar", stacking="all", **setup), "play may-ribbon").scores == [14, 0]


def test_with_unlimited_calls_each_raise_asks_again():
    game = koikoi(
        "phoenix cuckoo", field="dec-plain1", mine=LIGHTS, rules="japanese", calls=[2, 0], called_at=[5, 0]
    )
    view = play(game, "play dec-phoenix", "koikoi").view(0)
    assert (view["calls"], view["called_at"], view["to_move"]) == ([3, 0], [8, 0], 1)


def test_the_rise_that_a_call_itself_causes_offers_no_new_choice():
    game = koikoi("moon boar deer", field="aug-plain1", mine="sake", rules="koikoi-ai")
    assert play(game, "play aug-moon").view(0)["stop"]["total"] == 1
    assert play(game, "koikoi").view(0)["called_at"] == [3, 0]
    play(game, game.legal_moves()[0], "play jul-boar")
    assert (game.to_move, game.view(0)["phase"]) == (1, "play")


def test_a_value_for_a_viewing_yaku_holds_after_a_call_too():
    game = koikoi("moon boar", field="aug-plain1", mine="sake", rules="koikoi-ai", values={"tsukimi": 2})
    assert play(game, "play aug-moon", "koikoi").view(0)["called_at"] == [2, 0]


@pytest.mark.parametrize(("calls", "paid"), [(0, 5), (1, 6), (3, 8), (4, 10), (5, 15)])
def test_koikoi_ai_pays_a_bonus_for_ones_own_calls_out_of_the_losers_total(calls, paid):
    game = koikoi("cuckoo", mine=plains(14), rules="koikoi-ai", calls=[calls, 0], called_at=[calls and 4, 0])
    assert play(game, "play apr-cuckoo").rounds[0]["points"] == [paid, -paid]
    assert game.scores == [30 + paid, 30 - paid]


def test_a_call_in_one_round_does_not_double_the_next():
    game = after_calling_on_three_lights(theirs="")
    run_out(game)
    assert game.view(0)["calls"] == game.view(0)["called_at"] == [0, 0]
    lost = []
    for seed in range(20):
        game = after_calling_on_three_lights(seed=seed)
        run_out(game)
        while len(game.rounds) < 2:
            game.play(game.legal_moves()[0])  # "stop" comes before "koikoi"
        lost += [result for result in game.rounds[1:] if result["winner"] == 1]
    assert lost
    assert all(result["total"] == result["base"] * (2 if result["base"] >= 7 else 1) for result in lost)
