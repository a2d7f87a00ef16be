"""The coach's figures: how far losses move with more search, and how often chances come true.

python benchmarks/coach.py GAME [--games 2000] [--seed 1]

`net` plays every seat, under a mix of presets, house rules and short limits. Some decisions of each game are
analysed, and one game in ten has one of them analysed again at length.
"""

import argparse
import math
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import yanakoi

SHORT, LONG = 100, 3000
DECISIONS, FOR_A_CHANCE = 12, 24  # a chance is far steadier than a game's result, so few redeals will do
ENOUGH = 1000  # positions in a tenth
MIXES: dict[str, dict[str, list[Any]]] = {
    "koikoi": {
        "preset": ["standard", "extended", "japanese", "koikoi-ai", "stakes"],
        "rounds": [1, 3, 6, 12],
        "rain": ["off", "off", "willow"],
        "minimum": [1, 1, 1, 5],
    },
    "yanamaki": {"preset": ["standard", "quick", "brisk", "brisk"], "turn_limit": [6, 12, 25, 50]},
}


def one_game(name: str, seed: int) -> tuple[list[tuple[float, float]], list[bool]]:
    """Each analysed decision's chance with the seat's share of the win, and whether each loss moved."""
    rng = random.Random(seed)
    rules = {option: rng.choice(values) for option, values in MIXES[name].items()}
    game = yanakoi.new_game(name, rules, rng.choice(yanakoi.describe(name)["players"]), seed)
    bot, decisions = yanakoi.bot("net", seed), []
    while (seat := game.to_move) is not None:
        view = game.view(seat, game.event_count)
        decisions.append((view, bot.choose(view)))
        game.play(decisions[-1][1])
    chosen, chances, moved = rng.sample(decisions, min(DECISIONS, len(decisions))), [], []
    for view, move in chosen:
        [row] = yanakoi.analyse(view, iterations=FOR_A_CHANCE, seed=seed, threads=1, moves=[move])
        chances.append((row["win"], (view["seat"] in game.winners) / len(game.winners)))
    for view, _ in chosen[: seed % 10 == 0]:
        short, long = (yanakoi.analyse(view, iterations=n, seed=seed + n, threads=1) for n in (SHORT, LONG))
        later = {row["move"]: row["loss"] for row in long}
        for row in {each["loss"]: each for each in short if each["loss_error"] > 1e-6}.values():
            gap = later[row["move"]] - later[short[0]["move"]]
            moved.append(abs(gap - row["loss"]) > 3 * row["loss_error"])
    return chances, moved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MIXES)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        seeds = range(given.seed, given.seed + given.games)
        results = list(pool.map(partial(one_game, given.game), seeds, chunksize=20))
    moved = [each for _, own in results for each in own]
    print(f"{sum(moved)} of {len(moved)} losses moved by more than three stated errors")
    print("tenth  positions  predicted  actual  luck of the games (95%)")
    for tenth in range(10):
        games = [[row for row in own if min(int(10 * row[0]), 9) == tenth] for own, _ in results]
        if rows := [row for own in games for row in own]:
            predicted, actual = (sum(column) / len(rows) for column in zip(*rows, strict=True))
            few = "" if len(rows) >= ENOUGH else "  (too few)"
            # A game's positions share its result, so it is the games that count as independent.
            misses = (sum(won - chance - actual + predicted for chance, won in own) for own in games)
            luck = 1.96 * math.hypot(*misses) / len(rows)
            print(f"{tenth:5} {len(rows):10} {predicted:10.1%} {actual:7.1%}  ±{luck:.1%}{few}")


if __name__ == "__main__":
    main()
