"""KoiKoi-AI's game files, finished, unfinished and damaged."""

import json
import random

import pytest

import yanakoi
from tests.records.games import koikoi_ai
from yanakoi import InvalidRecord, records


def imported(data):
    return yanakoi.from_record(records.loads(json.dumps(data), note=pytest.fail))


def moves(game):
    return [entry for entry in game.log() if "move" in entry]


def test_a_game_keeps_its_moves_names_and_date_and_gains_no_cut():
    data, game = koikoi_ai()
    record = records.loads(json.dumps(data))
    assert moves(yanakoi.from_record(record)) == moves(game)
    assert (record["names"], record["date"]) == (["愛子", "Núria"], "2026-03-21T18:30:00")
    assert record["start"]["round"] == 1
    assert not any(entry.get("chance") == "cut" for entry in record["log"])


def test_an_unfinished_game_imports_wherever_it_stops():
    phases = set()
    for count in range(len(moves(koikoi_ai()[1]))):
        data, game = koikoi_ai(moves=count)
        assert imported(data).position() == game.position()
        phases.add(game.position()["phase"])
    assert phases == {"play", "take-played", "take-drawn", "decide"}


def test_a_file_that_stops_between_rounds_keeps_its_score_and_says_that_the_next_deal_is_new():
    data, game = koikoi_ai()
    del data["record"]["round3"]
    data["result"]["isOver"] = False
    notes = []
    record = records.loads(json.dumps(data), notes.append)
    assert yanakoi.from_record(record).rounds == game.rounds[:2]
    assert notes == ["the file stops after round 2, so round 3 has been given a new deal"]
    assert records.loads(json.dumps(data), notes.append) == record


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("round2 turn3 discardCard", [13, 1], r"round 2, turn 3: discardCard holds \[13, 1\]"),
        ("round2 turn3 playerInTurn", 7, "round 2, turn 3: playerInTurn must be"),
        ("round1 turn2 collectCard", [[1, 1]], "round 1, turn 2: collectCard "),
        ("round3 turn1 isKoiKoi", True, "round 3, turn 1: isKoiKoi is set"),
        ("round3 turn1", [], "round 3, turn 1: turn1 must be an object"),
        ("round2 basic player1RoundPts", 99, r"round 2, after turn \d+: player1RoundPts is 99"),
        ("round2 basic initPile", [[1, 1]] * 24, r"round 2: .* appears \d+ times"),
        ("round2 basic Dealer", 0, "round 2: Dealer is 0"),
    ],
)
def test_a_fault_is_named_with_its_round_and_turn(path, value, cause):
    data, _ = koikoi_ai()
    *parents, key = path.split()
    part = data["record"]
    for parent in parents:
        part = part[parent]
    part[key] = value
    with pytest.raises(InvalidRecord, match=cause):
        imported(data)


def test_a_wrong_card_from_the_pile_a_missing_turn_and_a_wrong_total_are_caught():
    data, _ = koikoi_ai()
    data["record"]["round1"]["turn2"]["drawCard"] = data["record"]["round1"]["turn1"]["drawCard"]
    with pytest.raises(InvalidRecord, match=r"round 1, turn 2: drawCard is .*, but the pile gives"):
        imported(data)
    data, _ = koikoi_ai()
    data["record"]["round1"].popitem()
    with pytest.raises(InvalidRecord, match=r"round 1, after turn \d+: the round is not over"):
        imported(data)
    data, _ = koikoi_ai()
    data["result"]["player2EndPts"] += 1
    with pytest.raises(InvalidRecord, match="result, after round 3: player2EndPts is"):
        imported(data)


def test_no_damage_crashes_the_import_or_changes_the_play_unnoticed():
    chance, true, refused = random.Random(1), moves(koikoi_ai()[1]), 0
    for _ in range(150):
        data = part = koikoi_ai()[0]
        while True:
            key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list)) or chance.random() < 0.15:
                break
            part = part[key]
        part[key] = chance.choice([None, True, -1, 2, 1e400, "x", [], {}, [[]], [1, 1], [[1, 1]]])
        try:
            assert moves(imported(data)) == true
        except InvalidRecord:
            refused += 1
    assert refused > 75


def as_saved_today(seed):
    """KoiKoi-AI dates a game as it names the file, and calls the dealer an exhausted round's winner."""
    data, game = koikoi_ai(seed=seed)
    data["info"] |= {"startTime": "2026-12-25-15-49-48", "endTime": "2026-12-25-15-52-07"}
    for turns in data["record"].values():
        turns["basic"]["roundWinner"] = turns["basic"]["roundWinner"] or turns["basic"]["Dealer"]
    return data, game


def test_a_file_as_the_program_saves_it_today_imports():
    dealers = set()
    for seed in (9, 19):
        data, game = as_saved_today(seed)
        record = records.loads(json.dumps(data))
        assert record["date"] == "2026-12-25T15:49:48"
        assert record["result"] == {"scores": game.scores, "winners": game.winners}
        assert record["log"] == records.loads(json.dumps(koikoi_ai(seed=seed)[0]))["log"]
        for turns, finished in zip(data["record"].values(), game.rounds, strict=True):
            basic = turns["basic"]
            if finished["end"] == "exhausted":
                dealers.add(basic["Dealer"])
            true = basic["roundWinner"]
            for wrong in (3 - true, None if finished["end"] == "exhausted" else 0):
                basic["roundWinner"] = wrong
                with pytest.raises(InvalidRecord, match="roundWinner is"):
                    imported(data)
            basic["roundWinner"] = true
    assert dealers == {1, 2}
