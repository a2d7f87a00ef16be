"""The Python that a site ships."""

import yanakoi

PLAY = """
import yanakoi
game, bot = yanakoi.new_game(given, seed=7), yanakoi.bot("greedy")
while not game.is_over:
    game.play(bot.choose(game.view(game.to_move)))
"""


def test_a_seed_gives_the_same_game_in_the_browser(python):
    for name in yanakoi.GAMES:
        here = {"given": name}
        exec(PLAY, here)
        assert python(PLAY + "game.record()", name) == here["game"].record()
