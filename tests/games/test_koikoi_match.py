import pytest

import yanakoi
from tests.games import book_koikoi as book
from tests.games.setups import cards, event_types, koikoi, play

JANUARY, FEBRUARY, MARCH = (" ".join(book.DECK[start : start + 4]) for start in (0, 4, 8))
FOUR_PAIRS = "cuckoo apr-plain1 bridge may-plain1 butterflies jun-plain1 boar jul-plain1"


def cut(first, second):
    return {"chance": "cut", "cards": cards(f"{first} {second}")}


def deal(first="", second="", field=""):
    """A deal that starts with these cards, and goes on with cards of as many different months as it can."""
    parts = [cards(text) for text in (first, second, field)]
    rest = [card for card in book.DECK if not any(card in part for part in parts)]
    for part in parts:
        while len(part) < 8:
            part.append(min(rest, key=lambda card, part=part: len(book.same_month(card, part))))
            rest.remove(part[-1])
    return {"chance": "deal", "hands": parts[:2], "field": parts[2], "pile": rest}


def dealt(*log, preset="standard", **options):
    blank = yanakoi.new_game("koikoi", preset, seed=0, **options).record()
    return yanakoi.from_record(blank | {"log": list(log)})


FIRST_DEALS = cut("crane", "moon")


@pytest.mark.parametrize(
    ("first", "second", "dealer"),
    [
        ("jan-plain1", "phoenix", 0),
        ("phoenix", "jan-plain1", 1),
        ("moon", "geese", 0),
        ("lightning", "nov-ribbon", 1),
    ],
)
def test_the_earlier_month_deals_and_within_a_month_the_higher_card(first, second, dealer):
    game = dealt(cut(first, second), deal())
    assert game.view(None)["dealer"] == game.to_move == dealer
    assert game.view(None)["events"][0] == {
        "type": "cut",
        "cards": cards(f"{first} {second}"),
        "dealer": dealer,
        "n": 1,
    }


def test_an_equal_cut_is_drawn_again():
    game = dealt(cut("jan-plain1", "jan-plain2"), cut("moon", "crane"), deal())
    assert [event["dealer"] for event in game.view(None)["events"]] == [None, 1, 1]


def test_either_seat_can_win_the_cut():
    dealers = [yanakoi.new_game("koikoi", seed=seed).to_move for seed in range(200)]
    assert 75 < sum(dealers) < 125


def test_eight_cards_go_to_each_hand_and_the_field_and_24_stay():
    view = yanakoi.new_game("koikoi", seed=1).view(0)
    assert (view["hand_counts"], len(view["field"]), view["pile_count"]) == ([8, 8], 8, 24)


@pytest.mark.parametrize("preset", book.PRESETS)
def test_four_of_a_month_on_the_field_are_dealt_again(preset):
    game = dealt(FIRST_DEALS, deal(first=FEBRUARY, field=JANUARY), deal(), preset=preset)
    assert event_types(game) == ["cut", "redeal", "deal"]
    assert (game.rounds, game.view(0)["round"]) == ([], 1)


@pytest.mark.parametrize(
    ("hand", "name"), [(JANUARY, "teshi"), (FOUR_PAIRS, "kuttsuki"), (f"{JANUARY} {FEBRUARY}", "teshi")]
)
def test_a_lucky_hand_wins_six_once_even_with_two_whole_months(hand, name):
    game = dealt(FIRST_DEALS, deal(second=hand), deal(), preset="japanese")
    assert (game.rounds[0]["yaku"], game.scores) == ({name: 6}, [0, 6])
    assert (game.view(0)["round"], game.to_move) == (2, 1)


def test_two_lucky_hands_are_dealt_again():
    game = dealt(FIRST_DEALS, deal(JANUARY, FOUR_PAIRS), deal(), preset="japanese")
    assert (event_types(game), game.scores) == (["cut", "redeal", "deal"], [0, 0])


def test_under_redeal_four_of_a_month_mean_a_new_deal_and_four_pairs_nothing():
    game = dealt(FIRST_DEALS, deal(second=MARCH), deal(FOUR_PAIRS), preset="koikoi-ai")
    assert (event_types(game), game.view(0)["hand"]) == (["cut", "redeal", "deal"], cards(FOUR_PAIRS))


def test_lucky_hands_are_just_played_under_standard():
    assert event_types(dealt(FIRST_DEALS, deal(JANUARY, FOUR_PAIRS))) == ["cut", "deal"]


def test_a_rounds_winner_deals_the_next():
    game = play(koikoi("boar", mine="crane curtain moon", dealer=1), "play jul-boar")
    assert (game.view(0)["round"], game.view(0)["dealer"], game.to_move) == (2, 0, 0)


@pytest.mark.parametrize(("option", "dealer"), [("stays", 1), ("passes", 0)])
def test_after_a_round_without_a_winner_the_deal_stays_or_passes(option, dealer):
    game = play(koikoi("boar", other="", dealer=1, after_no_winner=option), "play jul-boar")
    assert (game.rounds[0]["winner"], game.view(0)["dealer"]) == (None, dealer)


@pytest.mark.parametrize(("before", "winners"), [([0, 5], [0]), ([0, 6], [0, 1]), ([0, 7], [1])])
def test_the_higher_total_wins_and_equal_totals_share(before, winners):
    game = koikoi("boar", mine="crane curtain moon", round=12, scores=before)
    assert game.winners == []
    play(game, "play jul-boar")
    assert (game.is_over, game.to_move, game.legal_moves(), game.winners) == (True, None, [], winners)


@pytest.mark.parametrize(("left", "over"), [(6, False), (5, True), (4, True)])
def test_a_koikoi_ai_match_ends_when_a_total_is_zero_or_less(left, over):
    game = koikoi("boar", mine="crane curtain moon", rules="koikoi-ai", scores=[60 - left, left])
    assert play(game, "play jul-boar").is_over == over


def test_resigning_out_of_turn_gives_the_other_the_match_whatever_the_score():
    game = koikoi("boar", scores=[0, 50])
    game.resign(1)
    assert game.winners == yanakoi.from_record(game.record()).winners == [0]
    assert yanakoi.from_position(game.position()).winners == [0]


@pytest.mark.parametrize(
    ("option", "by_preset"),
    {
        "rounds": (12, 12, 12, 8),
        "stacking": ("category", "category", "all", "all"),
        "calls": ("once", "once", "unlimited", "unlimited"),
        "double_seven": (True, True, True, False),
        "double_after_call": (True, True, True, False),
        "exhausted": ("caller", "caller", "nobody", "dealer"),
        "dealer_points": (6, 6, 6, 1),
        "lucky_hands": ("off", "off", "win", "redeal"),
        "tsukifuda": ("any",) * 4,
        "set_extras": (False,) * 4,
        "after_no_winner": ("stays",) * 4,
        "values": ({},) * 4,
    }.items(),
)
def test_the_presets_options(option, by_preset):
    assert tuple(yanakoi.new_game("koikoi", preset).rules[option] for preset in book.PRESETS) == by_preset


def test_the_end_of_the_game_is_announced_once_after_the_last_round():
    game = yanakoi.new_game("koikoi", seed=1, rounds=3)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    endings = [kind for kind in event_types(game) if kind.endswith("-over")]
    assert endings == ["round-over"] * 3 + ["game-over"]
