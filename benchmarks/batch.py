"""Steps a second of the batch environment, with observations and masks, by batch size and thread count.

Only the calls to `step` are timed; choosing the random actions between them is not, nor are the
reset and the first step, which take memory from the system.
"""

import argparse
import json
import time

import numpy as np

import yanakoi
from yanakoi.research.batch import BatchEnv
from yanakoi.search.cores import cores

TARGET = 1_000_000


def random_actions(masks: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    counts = masks.sum(axis=1)
    return np.nonzero(masks)[1][counts.cumsum() - counts + rng.integers(counts)]


def steps_a_second(game: str, size: int, threads: int, seconds: float) -> float:
    rng, steps, spent = np.random.default_rng(0), 0, 0.0
    with BatchEnv(game, size, seed=0, threads=threads) as env:
        step = env.reset()
        step = env.step(random_actions(step.masks, rng))
        while spent < seconds:
            actions = random_actions(step.masks, rng)
            began = time.perf_counter()
            step = env.step(actions)
            spent += time.perf_counter() - began
            steps += size
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="time for each figure")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1024, 4096, 16384, 65536])
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    rows = [
        {
            "game": game,
            "threads": threads,
            "size": size,
            "steps_per_second": steps_a_second(game, size, threads, arguments.seconds),
        }
        for game in yanakoi.GAMES
        for threads in sorted({1, cores()})
        for size in arguments.sizes
    ]
    if arguments.json:
        print(json.dumps({"rows": rows}))
        return
    print(f"Steps a second. Target for koikoi on one thread: {TARGET:,} at every size, so linear time.")
    print(f"{'game':<10}{'threads':>8}{'size':>8}{'steps':>14}")
    for row in rows:
        print("{game:<10}{threads:>8}{size:>8}{steps_per_second:>14,.0f}".format(**row))


if __name__ == "__main__":
    main()
