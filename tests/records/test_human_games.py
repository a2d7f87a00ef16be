"""KoiKoi-AI's human games, which another program scored."""

import json

import yanakoi
from yanakoi import records


def test_every_game_imports_and_every_finished_round_replays_to_its_recorded_points(human_games):
    rounds = finished = unfinished = 0
    for path in sorted(human_games.glob("*.json")):
        source = json.loads(path.read_bytes())
        game = yanakoi.from_record(json.loads(records.dumps(records.load(path))))
        basics = [each["basic"] for each in source["record"].values()]
        recorded = [
            [b["player1RoundPts"], b["player2RoundPts"]] for b in basics if b["roundWinner"] is not None
        ]
        assert game.rules["preset"] == "koikoi-ai"
        assert [each["points"] for each in game.rounds] == recorded, path.name
        result = source["result"]
        assert game.is_over == result["isOver"], path.name
        if game.is_over:
            assert game.scores == [result["player1EndPts"], result["player2EndPts"]], path.name
            assert game.winners == {0: [0, 1], 1: [0], 2: [1]}[result["gameWinner"]], path.name
        else:
            saved, position = source["save"], game.position()
            assert position["to_move"] == saved["playerInTurn"] - 1
            assert len(position["pile"]) == len(saved["pileCard"])
        rounds += len(recorded)
        finished += game.is_over
        unfinished += not game.is_over
    assert (rounds, finished, unfinished) == (951, 120, 1)
