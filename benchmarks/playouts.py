"""Random play on one core: the kernels against OpenSpiel's C++ crazy_eights, and the Python `Game`.

The contestants take short turns and are charged processor time, so all meet the same machine.
Only players' moves are counted, and dealing is part of everyone's time.
"""

import argparse
import json
import random
import time
from functools import partial

import pyspiel

import yanakoi
from yanakoi.research.playouts import Playouts

RATIO_TARGETS = {"koikoi": 4, "yanamaki": 2}
GAME_TARGET = 30_000
TURNS = 10


def crazy_eights(seconds: float) -> tuple[int, float]:
    """Play against the clock, then play the same games again to count their moves off it."""
    game, seed = pyspiel.load_game("crazy_eights"), random.randrange(1 << 30)

    def seat_bots() -> list[pyspiel.Bot]:
        return [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(game.num_players())]

    bots, games, began = seat_bots(), 0, time.thread_time()
    while (spent := time.thread_time() - began) < seconds:
        for number in range(games, games + 50):
            last = game.new_initial_state()
            pyspiel.evaluate_bots(last, bots, seed + number)
        games += 50
    bots, moves = seat_bots(), 0
    for number in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed + number)
        moves += sum(step.player >= 0 for step in state.full_history())
    if state.history() != last.history():
        raise SystemExit("crazy_eights did not repeat its games, so its moves cannot be counted")
    return moves, spent


def kernel(playouts: Playouts, seconds: float) -> tuple[int, float]:
    speed = playouts.measure(seconds)
    return speed.moves, speed.seconds


def python_game(name: str, seconds: float) -> tuple[int, float]:
    moves, began = 0, time.thread_time()
    while (spent := time.thread_time() - began) < seconds:
        game = yanakoi.new_game(name, seed=random.randrange(1 << 30))
        while legal := game.legal_moves():
            game.play(random.choice(legal))
            moves += 1
    return moves, spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2.0, help="processor time for each contestant")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    random.seed(0)
    contestants = {"crazy_eights": crazy_eights}
    for name in yanakoi.GAMES:
        contestants[name] = partial(kernel, Playouts(name))
        contestants[f"{name} Game"] = partial(python_game, name)
    turns = [
        {name: run(arguments.seconds / TURNS) for name, run in contestants.items()} for _ in range(TURNS)
    ]
    rates = {
        name: sum(turn[name][0] for turn in turns) / sum(turn[name][1] for turn in turns)
        for name in contestants
    }
    ratios = {name: rates[name] / rates["crazy_eights"] for name in yanakoi.GAMES}
    if arguments.json:
        print(json.dumps({"moves_per_second": rates, "ratio": ratios}))
        return
    print(f"{'crazy_eights':<16}{rates['crazy_eights']:>12,.0f} moves a second")
    for name, ratio in ratios.items():
        print(f"{name:<16}{rates[name]:>12,.0f}  {ratio:.1f} times that (target {RATIO_TARGETS[name]})")
    for name in (f"{name} Game" for name in yanakoi.GAMES):
        print(f"{name:<16}{rates[name]:>12,.0f}  with legal_moves (target {GAME_TARGET:,})")


if __name__ == "__main__":
    main()
