"""Bad input gets its named error, which says why and shows no hidden piece, and nothing changes."""

import pytest

import yanakoi
from tests.games import book_koikoi, book_yanamaki
from tests.games.setups import koikoi, koikoi_position, play, yanamaki, yanamaki_position
from yanakoi import IllegalMove, InvalidPosition, InvalidRecord, InvalidRules


def refusal(game, move):
    before = game.record(), game.position(), game.view(game.to_move)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert (game.record(), game.position(), game.view(game.to_move)) == before
    return str(refused.value)


def test_every_error_is_a_value_error():
    assert all(issubclass(e, ValueError) for e in (IllegalMove, InvalidPosition, InvalidRecord, InvalidRules))


def test_letter_case_and_extra_spaces_are_forgiven_and_the_tidy_move_is_recorded():
    assert play(koikoi("crane"), "  PLAY \t Jan-Crane\n").log()[0] == {"seat": 0, "move": "play jan-crane"}


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("play aug-moon", "not in your hand"),
        ("play jan-eagle", "no such card"),
        ("take jan-crane", "must play a card"),
        ("stop", "must play a card"),
        ("", "must play a card"),
        (None, "a move is a string"),
        (["play jan-crane"], "a move is a string"),
    ],
)
def test_an_illegal_koikoi_move_is_told_its_cause_and_the_choices(move, cause):
    message = refusal(koikoi("crane boar"), move)
    assert cause in message
    assert message.endswith("play jan-crane, play jul-boar")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("up wari-7", "treasured"),
        ("change black", "treasured"),
        ("up moche-1", "not in the mode"),
        ("up moche-2", "not the next rung"),
        ("up nazca-14", "needs a plain tile"),
        ("change moche-10", "only a wild"),
        ("up wari-10", "not in your hand"),
        ("draw 1", "if no plain tile fits"),
        ("yana-maki", "a turn starts with"),
    ],
)
def test_an_illegal_yanamaki_move_is_told_its_cause_and_the_choices(move, cause):
    message = refusal(yanamaki("wari-7 wari-13 nazca-14 black 1 2 10"), move)
    assert cause in message
    assert "up moche-10" in message.partition("Choose from")[2]


def test_a_refusal_reads_the_same_wherever_the_hidden_pieces_lie():
    for card in book_koikoi.DECK:
        games = [koikoi("crane", "boar", other=held) for held in ("moon", "deer")]
        assert card == "jan-crane" or len({refusal(game, f"play {card}") for game in games}) == 1
    for tile in set(book_yanamaki.all_tiles()):
        games = [yanamaki("1", others=[held]) for held in ("10 black", "wari-7 6")]
        assert len({refusal(game, f"up {tile}") for game in games}) == 1


def test_a_finished_game_takes_no_move_and_no_resignation():
    game = koikoi("crane")
    game.resign(0)
    assert "the game is over" in refusal(game, "play jan-crane")
    with pytest.raises(IllegalMove, match="over"):
        game.resign(1)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 0.0])
def test_only_a_seat_at_the_table_can_resign_or_look(seat):
    game = koikoi("crane")
    with pytest.raises(IllegalMove, match="seats run from 0 to 1"):
        game.resign(seat)
    with pytest.raises(ValueError, match="seats run from 0 to 1"):
        game.view(seat)
    assert game.log() == []


@pytest.mark.parametrize(
    ("name", "given", "says"),
    [
        ("poker", {}, "koikoi, yanamaki"),
        ("koikoi", {"rules": "quick"}, "standard, extended, japanese, koikoi-ai"),
        ("koikoi", {"round": 3}, "no option 'round'; choose from rounds"),
        ("koikoi", {"rounds": 0}, "from 1 to 12"),
        ("koikoi", {"rounds": 13}, "from 1 to 12"),
        ("koikoi", {"rounds": True}, "from 1 to 12"),
        ("koikoi", {"rounds": "3"}, "from 1 to 12"),
        ("koikoi", {"double_seven": 1}, "true or false"),
        ("koikoi", {"stacking": "some"}, "category, all"),
        ("koikoi", {"values": {"teshi": 3}}, "goko"),
        ("koikoi", {"values": {"sanko": -1}}, "from 0 to"),
        ("koikoi", {"values": [1]}, "mapping"),
        ("koikoi", {"players": 3}, "players must be 2"),
        ("koikoi", {"seed": "seven"}, "seed"),
        ("koikoi", {"calls": "unlimited"}, "both players may have called"),
        ("koikoi", {"rules": "japanese", "exhausted": "caller"}, "needs calls"),
        ("koikoi", {"rules": "koikoi-ai", "double_seven": True}, "its own bonus"),
        ("koikoi", {"rules": "koikoi-ai", "double_after_call": True}, "its own bonus"),
        ("yanamaki", {"players": 1}, "2 or 3 or 4"),
        ("yanamaki", {"players": 5}, "2 or 3 or 4"),
        ("yanamaki", {"cultures": 4}, "3, 9"),
        ("yanamaki", {"turn_limit": 0}, "from 1 to"),
        ("yanamaki", {"rounds": 3}, "guard, steal"),
    ],
)
def test_bad_rules_are_told_the_valid_choices(name, given, says):
    with pytest.raises(InvalidRules, match=says):
        yanakoi.new_game(name, **given)


@pytest.mark.parametrize(
    ("position", "says"),
    [
        (koikoi_position("crane") | {"pile": []}, "appears 0 times"),
        (koikoi_position("crane") | {"field": ["jan-crane"]}, "jan-crane appears 2 times"),
        (koikoi_position("crane") | {"field": ["joker"]}, "'joker'"),
        (koikoi_position("boar", "crane jan-ribbon jan-plain1 jan-plain2"), "four cards of one month"),
        (koikoi_position("crane", other="boar deer moon"), "take turns"),
        (koikoi_position("", other=""), "no card left"),
        (koikoi_position("crane", round=4, rounds=3), "round must be"),
        (koikoi_position("crane", phase="take-played"), "pending"),
        (koikoi_position("crane", other="boar", phase="decide"), "needs a new yaku"),
        (koikoi_position("crane", phase="over", to_move=None), "cannot be over"),
        (koikoi_position("crane", calls=[1, 0], called_at=[6, 0]), "more than its captures"),
        (koikoi_position("crane", calls=[1, 1]), "one call at most"),
        (koikoi_position("crane", rules="koikoi-ai", scores=[60, 0]), "0 or less"),
        (koikoi_position("crane", rounds=99), "from 1 to 12"),
        (yanamaki_position("1") | {"table": ["nazca-8", "black"]}, "black appears 6 times"),
        (yanamaki_position("1", "odd", 8), "not a rung"),
        (yanamaki_position("1") | {"top": 10}, "last tile"),
        (yanamaki_position("1", phase="open"), "mode must be null"),
        (yanamaki_position("1", phase="up"), "laid cannot be 0"),
        (yanamaki_position("1", "even-high", phase="up", laid=1), "does not fit"),
        (yanamaki_position("1", phase="steal", laid=1), 'steal "may"'),
        (yanamaki_position("1", phase="over", to_move=None), "cannot be over"),
        (yanamaki_position("1", turn=400), "turn must be"),
        (yanamaki_position("1", others=[]), "players must be"),
        ([], "a position is an object"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, says):
    with pytest.raises(InvalidPosition, match=says):
        yanakoi.from_position(position)


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda record: record.pop("format"), "format"),
        (lambda record: record.update(version=2), "version 2"),
        (lambda record: record.update(rules={"preset": "house"}), "no preset"),
        (lambda record: record["log"].pop(0), "entry 1: a deal must come here"),
        (lambda record: record["log"][0]["hands"][0].pop(), "entry 1: each hand is dealt 15"),
        (lambda record: record["log"][1].update(seat=1), "entry 2: seat 1 moves"),
        (lambda record: record["log"][1].update(move="keep"), "entry 2: 'keep' is not legal"),
        (lambda record: record["log"].pop(), "ends where a steal must follow"),
        (lambda record: record["log"].append(record["log"][-1]), "must move here"),
    ],
)
def test_a_record_that_does_not_replay_is_refused_at_its_entry(spoil, says):
    game = yanakoi.new_game("yanamaki", seed=1)
    while game.log()[-1].get("chance") != "steal":
        game.play(game.legal_moves()[0])
    record = game.record()
    spoil(record)
    with pytest.raises(InvalidRecord, match=says):
        yanakoi.from_record(record)
