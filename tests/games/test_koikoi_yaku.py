import pytest

import yanakoi
from tests.games import book_koikoi as book
from tests.games.setups import koikoi, plains, play

POETRY, BLUE = "jan-ribbon feb-ribbon mar-ribbon", "jun-ribbon sep-ribbon oct-ribbon"
RED = "apr-ribbon may-ribbon"
APRIL = "cuckoo apr-ribbon apr-plain1 apr-plain2"
JANUARY = "crane jan-ribbon jan-plain1 jan-plain2"


def held(captured, rules="standard", **more):
    return koikoi("feb-plain1", mine=captured, rules=rules, **more).view(0)["yaku"][0]


def paid(captured, rules="standard", **more):
    """The points and the payout of these captures, or None if they are no yaku."""
    game = play(koikoi("feb-plain1", mine=captured, rules=rules, **more), "play feb-plain1")
    return (game.rounds[0]["base"], game.rounds[0]["points"][0]) if game.rounds else None


def test_the_deck_is_twelve_months_of_four_in_index_order():
    pieces = yanakoi.describe("koikoi")["pieces"]
    assert [(p["id"], p["month"], p["value"]) for p in pieces] == [
        (card, book.month(card), book.value(card)) for card in book.DECK
    ]
    kinds = [piece["kind"] for piece in pieces]
    assert [kinds.count(kind) for kind in ("light", "animal", "ribbon", "plain")] == [5, 9, 10, 24]
    assert {p["id"] for p in pieces if p["ribbon"] == "poetry"} == book.POETRY
    assert {p["id"] for p in pieces if p["ribbon"] == "blue"} == book.BLUE


@pytest.mark.parametrize(
    ("captured", "standard", "extended", "japanese"),
    [
        ("crane curtain rainman", None, None, None),
        ("curtain moon sake", None, (10, 20), (10, 20)),
        (f"{POETRY} {RED}", (6, 6), (5, 5), (6, 6)),
        (f"{POETRY} {BLUE}", (6, 6), (10, 20), (12, 24)),
    ],
)
def test_the_worked_values(captured, standard, extended, japanese):
    assert [paid(captured, rules) for rules in book.PRESETS[:3]] == [standard, extended, japanese]


def test_four_lights_after_the_opponents_call_are_doubled_twice():
    called = {"theirs": "boar deer butterflies", "calls": [0, 1], "called_at": [0, 5]}
    payouts = [paid("crane curtain moon phoenix", rules, **called) for rules in book.PRESETS[:3]]
    assert payouts == [(10, 40), (8, 32), (8, 32)]


@pytest.mark.parametrize(
    ("name", "captured"),
    [
        ("goko", "crane curtain moon rainman phoenix"),
        ("shiko", "crane curtain moon phoenix"),
        ("ame-shiko", "crane curtain moon rainman"),
        ("sanko", "crane curtain moon"),
        ("tsukimi", "moon sake"),
        ("hanami", "curtain sake"),
        ("inoshikacho", "boar deer butterflies"),
        ("tane", "boar deer cuckoo geese swallow"),
        ("akatan", POETRY),
        ("aotan", BLUE),
        ("tanzaku", f"{RED} jan-ribbon jun-ribbon nov-ribbon"),
        ("tsukifuda", APRIL),
        ("kasu", plains(10)),
    ],
)
def test_each_yaku_is_worth_its_presets_points_alone(name, captured):
    for preset, points in zip(book.PRESETS, book.POINTS[name], strict=True):
        assert held(captured, preset) == ({name: points} if points else {})


def test_the_sake_cup_is_a_plain_and_an_animal_at_once():
    assert held(plains(9)) == {}
    assert held(f"{plains(9)} sake") == {"kasu": 1}
    assert held(f"{plains(10)} sake") == {"kasu": 2}
    assert held(f"{plains(9)} sake boar deer cuckoo geese") == {"kasu": 1, "tane": 1}


def test_novembers_lightning_is_a_plain_and_its_ribbon_a_ribbon():
    kinds = {piece["id"]: piece["kind"] for piece in yanakoi.describe("koikoi")["pieces"]}
    assert (kinds["nov-lightning"], kinds["nov-ribbon"]) == ("plain", "ribbon")
    assert "nov-lightning" in plains(10)
    assert held(plains(10)) == {"kasu": 1}
    assert held(f"{RED} jul-ribbon jan-ribbon lightning") == {}


def test_counted_yaku_gain_a_point_for_each_further_card():
    assert held("boar deer cuckoo geese swallow bridge warbler") == {"tane": 3}
    assert held(f"{RED} jan-ribbon jun-ribbon nov-ribbon jul-ribbon") == {"tanzaku": 2}
    assert held(plains(13)) == {"kasu": 4}


def test_categories_add_up_but_only_the_highest_of_each_scores():
    captured = f"boar deer butterflies cuckoo geese {POETRY} {RED} crane curtain moon"
    assert held(captured) == {"sanko": 6, "inoshikacho": 5, "akatan": 6}
    assert held(captured, stacking="all") == {
        "sanko": 6,
        "inoshikacho": 5,
        "akatan": 6,
        "tane": 1,
        "tanzaku": 1,
    }


def test_the_highest_of_a_category_may_be_the_counted_yaku():
    assert held(f"{POETRY} {RED} jul-ribbon nov-ribbon", values={"akatan": 2}) == {"tanzaku": 3}


def test_all_six_ribbons_stack_with_both_sets_under_koikoi_ai():
    assert held(f"{POETRY} {BLUE}", "koikoi-ai") == {
        "akatan-aotan": 10,
        "akatan": 5,
        "aotan": 5,
        "tanzaku": 2,
    }


def test_tsukifuda_scores_once_however_many_months_are_whole():
    assert held(f"{JANUARY} {APRIL}", "extended") == {"tsukifuda": 4}


def test_tsukifuda_can_be_kept_to_the_rounds_own_month():
    assert held(APRIL, "extended", tsukifuda="round") == {}
    assert held(APRIL, "extended", tsukifuda="round", round=4) == {"tsukifuda": 4}
    assert held(JANUARY, "extended", tsukifuda="round") == {"tsukifuda": 4}


def test_set_extras_add_a_point_for_each_further_card_of_the_kind():
    assert held(f"{POETRY} apr-ribbon", set_extras=True) == {"akatan": 7}
    assert held(f"{BLUE} {RED}", set_extras=True) == {"aotan": 8}
    assert held(f"{POETRY} {BLUE} apr-ribbon", "extended", set_extras=True) == {"akatan-aotan": 11}
    assert held("boar deer butterflies sake", set_extras=True) == {"inoshikacho": 6}


def test_values_change_a_yaku_or_bring_one_into_play():
    assert held("crane curtain moon", values={"sanko": 9}) == {"sanko": 9}
    assert held("moon sake", values={"tsukimi": 3}) == {"tsukimi": 3}
    assert held(plains(12), values={"kasu": 5}) == {"kasu": 7}


@pytest.mark.parametrize(("name", "captured"), [("sanko", "crane curtain moon"), ("kasu", plains(12))])
def test_a_yaku_that_is_switched_off_neither_scores_nor_prompts(name, captured):
    game = play(koikoi("feb-plain1 apr-plain1", mine=captured, values={name: 0}), "play feb-plain1")
    view = game.view(0)
    assert (game.to_move, view["phase"], view["yaku"][0]) == (1, "play", {})
    assert name not in [row["yaku"] for row in view["progress"][0]]


def test_light_yaku_go_by_exact_count_even_when_the_higher_is_off():
    assert held("crane curtain moon phoenix", values={"shiko": 0}) == {}


def test_progress_towards_sanko_does_not_count_the_rain_man():
    rows = {row["yaku"]: row for row in koikoi("feb-plain1", mine="crane rainman").view(0)["progress"][0]}
    assert (rows["sanko"]["have"], rows["sanko"]["cards"]) == (1, ["jan-crane"])
    assert not rows["sanko"]["possible"]
    assert rows["ame-shiko"]["have"] == 2


def test_a_yaku_is_no_longer_possible_once_the_opponent_holds_a_card_it_needs():
    rows = {
        row["yaku"]: row for row in koikoi("feb-plain1", mine="boar", theirs="deer").view(0)["progress"][0]
    }
    assert (rows["inoshikacho"]["possible"], rows["inoshikacho"]["wanted"]) == (False, [])
    assert rows["tane"]["possible"]


def test_doubling_starts_at_seven_and_can_be_switched_off():
    assert paid("crane curtain moon") == (6, 6)
    assert paid("crane curtain moon", values={"sanko": 7}) == (7, 14)
    assert paid("crane curtain moon phoenix", double_seven=False) == (10, 10)


def test_seven_is_judged_before_the_doubling_for_a_call():
    called = {"theirs": "boar deer butterflies", "calls": [0, 1], "called_at": [0, 5]}
    assert paid("crane curtain moon", **called) == (6, 12)
    assert paid("crane curtain moon", double_after_call=False, **called) == (6, 6)
