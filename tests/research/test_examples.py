from examples import train_a_bot, write_a_bot
from yanakoi.research import arena


def test_the_written_bot_beats_random_and_meets_greedy():
    assert write_a_bot.main(games=2).bots == ["Collector", "greedy"]
    named = "examples.write_a_bot:Collector"
    assert arena.run("koikoi", [named, "random"], games=40, seed=1, rounds=3).interval[0][0] > 0.5


def test_the_trained_bot_beats_random():
    assert train_a_bot.main(updates=25, games=300).interval[0][0] > 0.55
