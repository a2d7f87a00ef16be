"""The tests' own server deals from a seed, and the product's does not."""

import yanakoi
from tests.server.api import Table
from tests.server.live import LiveServer, wait_for


def hand(server, game="koikoi"):
    return Table(server, game).state(0)["view"]["hand"]


def test_a_table_is_dealt_from_the_seed_that_the_test_chose(live):
    for game in yanakoi.GAMES:
        with live.dealing(99):
            assert hand(live, game) == yanakoi.new_game(game, players=2, seed=99).view(0)["hand"]
        assert hand(live, game) == yanakoi.new_game(game, players=2, seed=live.seed).view(0)["hand"]
    first, second = Table(live), Table(live)
    assert first.id != second.id and first.tokens[0] != second.tokens[0]


def test_a_game_repeats_in_every_worker_and_across_a_restart(tmp_path):
    with LiveServer(tmp_path, {"YANAKOI_TAKEOVER_AFTER": "1"}) as server:
        whole, broken = (Table(server, seats=["me", "bot:random"], rules={"rounds": 3}) for _ in range(2))
        log = whole.finish()["log"]
        broken.step()
        server.stop()
        server.options += ["--workers", "2"]
        server.start()
        assert broken.finish()["log"] == log


def test_a_bot_in_the_thinking_process_takes_the_seed(live):
    def as_the_seeded_bot_plays():
        record = Table(live, seats=["me", "bot:easy"], rules={"rounds": 1}).finish()
        game = yanakoi.new_game("koikoi", seed=live.seed, rounds=1)
        players = yanakoi.bot("greedy"), yanakoi.bot("easy", seed=live.seed)
        while not game.is_over:
            game.play(players[game.to_move].choose(game.view(game.to_move)))
        return record["log"] == game.record()["log"]

    wait_for(as_the_seeded_bot_plays)  # greedy stands in while the process starts
    assert as_the_seeded_bot_plays() and as_the_seeded_bot_plays()


def test_without_the_launcher_no_deal_comes_twice_even_after_a_restart(tmp_path):
    hands = set()
    for _ in range(2):
        with LiveServer(tmp_path, seed=None) as server:
            hands |= {tuple(hand(server)) for _ in range(4)}
    assert len(hands) == 8
