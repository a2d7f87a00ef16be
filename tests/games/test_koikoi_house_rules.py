"""Each of Koi-Koi's house rules, by the figures that the manual and the set-up form give for it."""

from contextlib import suppress

import pytest

import yanakoi
from tests.games import book_koikoi as book
from tests.games.setups import cards, event_types, koikoi, koikoi_position, plains, play

FOUR_ANIMALS = "warbler cuckoo bridge geese"
NINE_PLAINS = " ".join(f"{month}-plain{n}" for month in ("jan", "feb", "mar", "apr", "may") for n in "12")[
    11:
]
A_MONTH = "apr-cuckoo apr-ribbon apr-plain1 apr-plain2 oct-deer may-bridge jun-ribbon jul-boar"
FOUR_PAIRS = "crane jan-plain1 moon geese deer oct-plain1 boar jul-plain1"


def held(mine, rules="japanese", **options):
    return koikoi("jun-plain1", mine=mine, rules=rules, **options).view(0)["yaku"][0]


def deciding(mine, rules="japanese", **more):
    """Seat 0 has just ended a turn with these captures."""
    return play(koikoi("jun-plain1 jul-plain1", mine=mine, rules=rules, **more), "play jun-plain1")


def dealt(field, first=None, **rules):
    """A match whose first deal, by seat 0, has this field."""
    field, first = cards(field), cards(first or "")
    rest = [card for place in range(4) for card in book.DECK[place::4] if card not in field + first]
    first, rest = (first, rest) if first else (rest[:8], rest[8:])
    deal = {"chance": "deal", "hands": [first, rest[:8]], "field": field, "pile": rest[8:]}
    record = yanakoi.new_game("koikoi", {"preset": "japanese", **rules}, seed=1).record()
    log = [{"chance": "cut", "cards": cards("crane moon")}, deal]
    with suppress(yanakoi.InvalidRecord):
        return yanakoi.from_record(record | {"log": log}, 1)
    return yanakoi.from_record(record | {"log": [*log, record["log"][-1]]}, 1)  # another deal had to follow


@pytest.mark.parametrize(
    ("options", "paid", "steps"),
    [
        ({}, 32, {"double_seven": 2, "double_after_call": 2}),
        ({"call_multiplier": "own"}, 96, {"double_seven": 2, "double_after_call": 2, "call_multiplier": 3}),
        (
            {"call_multiplier": "all", "double_after_call": False},
            64,
            {"double_seven": 2, "call_multiplier": 4},
        ),
        (
            {"field_lights": True, "dealt_lights": 2},
            96,
            {"double_seven": 2, "double_after_call": 2, "field_lights": 3},
        ),
        ({"dealt_lights": 2}, 32, {"double_seven": 2, "double_after_call": 2}),
    ],
)
def test_the_worked_payouts_for_two_calls_against_one(options, paid, steps):
    calls = {"calls": [2, 1], "called_at": [2, 1], "theirs": plains(10), "values": {"sanko": 8}}
    game = deciding("crane curtain moon", **calls, **options)
    assert {step["rule"]: step["times"] for step in game.view(0)["stop"]["steps"]} == steps
    assert play(game, "stop").rounds[0]["points"] == [paid, 0]


def test_seven_is_judged_on_the_yaku_points_alone():
    game = deciding("crane curtain moon", field_lights=True, dealt_lights=1)
    assert game.view(0)["stop"]["total"] == 10


def test_the_stakes_preset():
    changed = {
        "rounds": 6,
        "stake": 50,
        "call_multiplier": "own",
        "field_lights": True,
        "field_hands": "redeal",
    }
    changed |= {"double_seven": False, "double_after_call": False}
    stakes, written_out = (
        yanakoi.describe("koikoi", "stakes"),
        yanakoi.describe("koikoi", "japanese", **changed),
    )
    assert stakes["rules"] == written_out["rules"] | {"preset": "stakes"}
    assert stakes["yaku"] == written_out["yaku"]


def test_koikoi_ai_is_its_options_and_each_can_be_turned_off():
    called = {"calls": [1, 0], "called_at": [1, 0]}
    assert deciding("moon sake", "koikoi-ai", **called).view(0)["stop"]["total"] == 4
    assert deciding("moon sake", "koikoi-ai", call_bonus=False, **called).view(0)["stop"]["total"] == 3
    assert held("moon sake", "koikoi-ai", viewing_after_call=0, **called) == {"tsukimi": 1}
    assert held("moon sake", "koikoi-ai", values={"tsukimi": 2}, **called) == {"tsukimi": 2}
    assert held("moon sake", viewing_after_call=8, **called) == {"tsukimi": 8}
    assert held("moon sake", "standard", viewing_after_call=8) == {}
    assert play(deciding("moon sake", "koikoi-ai", stake=0), "stop").rounds[0]["scores"] == [1, 0]


@pytest.mark.parametrize(("cup", "animal", "plain"), [("both", 1, 1), ("animal", 1, 0), ("plain", 0, 1)])
def test_what_the_sake_cup_counts_as(cup, animal, plain):
    assert held(f"{FOUR_ANIMALS} sake", sake_cup=cup).get("tane", 0) == animal
    assert held(f"{NINE_PLAINS} sake", sake_cup=cup).get("kasu", 0) == plain
    assert held("boar deer butterflies sake", sake_cup=cup, set_extras=True) == {"inoshikacho": 5 + animal}
    assert held("moon sake", sake_cup=cup) == {"tsukimi": 5}
    progress = koikoi("jun-plain1", mine="sake", sake_cup=cup).view(0)["progress"][0]
    assert [row["have"] for row in progress if row["yaku"] in ("tane", "kasu")] == [animal, plain]


def moon_row(mine, **options):
    rows = koikoi("jun-plain1", mine=mine, rules="japanese", **options).view(0)["progress"][0]
    return next(row for row in rows if row["yaku"] == "tsukimi")


def test_viewings_with_yaku_need_one_that_is_no_viewing():
    assert held("moon curtain sake", viewings="with-yaku") == {}
    assert held(f"moon sake {FOUR_ANIMALS}", viewings="with-yaku") == {"tsukimi": 5, "tane": 1}
    assert moon_row("moon sake", viewings="with-yaku")["held_back"] == "with-yaku"


@pytest.mark.parametrize(
    ("rain", "washing"), [("off", ""), ("willow", "lightning"), ("willow-paulownia", "lightning dec-plain3")]
)
def test_rain_washes_out_the_viewings(rain, washing):
    for card in ("lightning", "dec-plain3"):
        assert held(f"moon curtain sake {card}", rain=rain) == (
            {} if card in washing else {"tsukimi": 5, "hanami": 5}
        )
        row = moon_row(f"moon {card}", rain=rain)
        assert (row["possible"], row.get("held_back")) == (
            (False, "rain") if card in washing else (True, None)
        )


def test_in_the_rain_the_points_at_the_call_stay_the_mark():
    called = {"calls": [1, 0], "called_at": [5, 0], "rain": "willow"}
    assert deciding(f"moon sake swallow {FOUR_ANIMALS}", **called).to_move == 1
    assert (
        "stop" in deciding(f"moon sake swallow {FOUR_ANIMALS} boar deer butterflies", **called).legal_moves()
    )


@pytest.mark.parametrize(("more", "winner", "paid"), [("", None, 0), (FOUR_ANIMALS, 0, 2)])
def test_a_caller_in_the_rain_is_paid_what_is_left(more, winner, paid):
    called = {"calls": [1, 0], "called_at": [5, 0], "rain": "willow", "dealer": 1, "other": ""}
    game = koikoi("swallow", "lightning", f"moon sake {more}", rules="extended", **called)
    [result] = play(game, "play nov-swallow").rounds
    assert (result["end"], result["winner"], result["points"]) == ("exhausted", winner, [paid, 0])
    assert sum(result["yaku"].values()) == paid


def test_with_calls_each_a_caller_stops_at_the_next_rise_and_the_other_is_still_asked():
    def after_a_rise(calls):
        position = koikoi_position("jun-plain1 jul-plain1", mine="crane curtain moon", theirs=plains(10))
        position |= {"rules": {"preset": "japanese", "calls": "each"}, "calls": calls, "called_at": calls}
        return play(yanakoi.from_position(position, 1), "play jun-plain1")

    assert after_a_rise([0, 1]).legal_moves() == ["stop", "koikoi"]
    assert [(each["end"], each["total"]) for each in after_a_rise([1, 0]).rounds] == [("after-call", 5)]
    with pytest.raises(yanakoi.InvalidPosition, match="calls once at most"):
        after_a_rise([2, 0])


@pytest.mark.parametrize(("minimum", "asked"), [(5, True), (6, False)])
def test_fewer_points_than_the_minimum_are_no_yaku(minimum, asked):
    game = deciding("crane curtain moon", minimum=minimum)
    assert ("stop" in game.legal_moves()) == ("yaku" in event_types(game)) == asked


def test_the_prompt_tells_the_multipliers_after_a_call():
    assert deciding("moon sake", call_multiplier="own").view(0)["after_call"] == [2, 1]
    assert deciding("moon sake", call_multiplier="all").view(0)["after_call"] == [2, 2]


def test_the_lights_dealt_to_the_field_are_held_by_the_position():
    position = dealt("crane moon warbler cuckoo bridge boar deer sake", field_lights=True).position()
    assert position["dealt_lights"] == yanakoi.from_position(position).view(None)["dealt_lights"] == 2
    del position["dealt_lights"]
    assert yanakoi.from_position(position).position()["dealt_lights"] == 0
    with pytest.raises(yanakoi.InvalidPosition, match="dealt_lights must be a whole number from 0 to 5"):
        yanakoi.from_position(position | {"dealt_lights": 6})


@pytest.mark.parametrize(
    ("options", "scores", "reason"),
    [
        ({"stake": 5}, [10, 0], "bankrupt"),
        ({"stake": 6}, [11, 1], None),
        ({"target": 5}, [5, 0], "target"),
        ({"target": 6}, [5, 0], None),
        ({"stake": 20, "target": 25}, [25, 15], "target"),
    ],
)
def test_a_stake_or_a_target_ends_the_match(options, scores, reason):
    game = play(deciding("moon sake", lucky_hands="off", **options), "stop")
    assert (game.scores, game.view(0)["events"][-1].get("reason")) == (scores, reason)
    assert yanakoi.from_position(game.position()).is_over == bool(reason)


@pytest.mark.parametrize(
    ("rule", "after_a_win", "after_none"), [("winner", 0, 1), ("loser", 1, 1), ("alternate", 0, 0)]
)
def test_who_deals_next(rule, after_a_win, after_none):
    rules = {"next_dealer": rule, "dealer": 1, "other": "", "rules": "standard"}
    assert (
        play(koikoi("boar", mine="crane curtain moon", **rules), "play jul-boar").view(0)["dealer"]
        == after_a_win
    )
    assert play(koikoi("boar", **rules), "play jul-boar").view(0)["dealer"] == after_none


@pytest.mark.parametrize(
    ("rule", "field", "third"),
    [
        ("redeal-month", A_MONTH, "field"),
        ("redeal-month", FOUR_PAIRS, None),
        ("redeal", A_MONTH, "field"),
        ("redeal", FOUR_PAIRS, "field-pairs"),
    ],
)
def test_which_fields_are_dealt_again(rule, field, third):
    event = dealt(field, field_hands=rule).view(None)["events"][1]
    assert (event["type"], event.get("reason")) == ("redeal" if third else "deal", third)


@pytest.mark.parametrize("field", [A_MONTH, FOUR_PAIRS])
def test_a_field_hand_pays_the_dealer_unmultiplied_and_before_a_lucky_hand(field):
    lucky = "phoenix dec-plain1 dec-plain2 dec-plain3 rainman warbler curtain sake"
    game = dealt(field, lucky, field_hands="dealer-wins", dealer_points=9, field_lights=True, rounds=1)
    [result] = game.rounds
    assert (result["end"], result["points"], set(result["shown"])) == (
        "field-hand",
        [9, 0],
        set(cards(field)),
    )
    assert yanakoi.from_position(game.position()).winners == [0]


def test_a_lucky_hand_is_not_multiplied():
    game = dealt("crane moon warbler curtain sake phoenix rainman mar-ribbon", A_MONTH, field_lights=True)
    assert game.rounds[0]["points"] == [6, 0]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"calls": "each"}, '^exhausted "caller" needs calls "once": with calls "each"'),
        ({"call_bonus": True}, "^double_seven cannot be used with call_bonus"),
        ({"preset": "stakes", "call_bonus": True}, "^call_multiplier cannot be used with call_bonus"),
        ({"preset": "stakes", "target": 50}, "^target 50 is not above the stake of 50"),
        ({"minimum": 8}, "^minimum must be a whole number from 1 to 7"),
    ],
)
def test_a_mix_with_no_clear_meaning_is_refused(rules, message):
    with pytest.raises(yanakoi.InvalidRules, match=message):
        yanakoi.new_game("koikoi", rules)
