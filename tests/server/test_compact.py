import pytest

import yanakoi


@pytest.mark.parametrize("name", yanakoi.GAMES)
def test_a_game_that_the_server_keeps_compact_gives_the_same_answers(name):
    plain, packed = (yanakoi.new_game(name, seed=4) for _ in range(2))
    bot = yanakoi.bot("greedy")
    while not plain.is_over:
        move, packed = bot.choose(plain.view(plain.to_move, plain.event_count)), packed.copy()
        plain.play(move), packed.play(move)
        packed.compact()
    for since in range(0, plain.event_count + 9, 7):
        assert all(packed.view(seat, since) == plain.view(seat, since) for seat in (0, 1, None))
        assert packed.log(since) == plain.log(since) == plain.record()["log"][since:]
