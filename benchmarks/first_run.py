"""What a fresh install waits for, and how fast the search then runs, beside an earlier commit.

python benchmarks/first_run.py [COMMIT] [--runs 1]

Each wait is a new process with nothing compiled. The searches are of 20 positions in each game, with a
fixed number of redeals, one thread and the earlier commit's weights.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from against_release import EARLIER, unpack

WAITS = {
    "the README's example": """
game = yanakoi.new_game("koikoi", seed=7, rounds=1)
bot = yanakoi.bot("expert", seed=1, seconds=0.05)
while not game.is_over:
    game.play(bot.choose(game.view(game.to_move)))
""",
    "warm_up()": "yanakoi.bots.warm_up()",
}
SEARCH = """
import random, time
game, views, rng = yanakoi.new_game({game!r}, seed=7), [], random.Random(0)
while len(views) < 20:
    views += [game.view(game.to_move)] * (len(game.legal_moves()) > 1)
    game.play(rng.choice(game.legal_moves()))
bot, took = yanakoi.bot("expert", seed=1, iterations=100, threads=1, weights={weights!r}), []
for _ in range(3):
    started = time.process_time()
    for view in views:
        bot.analyse(view)
    took.append((time.process_time() - started) / len(views))
print(min(took))
"""


def run(package, code, folder, cache):
    env = os.environ | {"PYTHONPATH": str(folder), "NUMBA_CACHE_DIR": cache}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    started = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", f"import {package} as yanakoi\n{code}"], env=env)
    return time.perf_counter() - started, printed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="ed76c07")
    parser.add_argument("--runs", type=int, default=1)
    given = parser.parse_args()
    folder, packages = unpack(given.commit), ("yanakoi", EARLIER)
    with tempfile.TemporaryDirectory() as caches:
        latest = {}
        for name, code in WAITS.items():
            took = {package: [] for package in packages}
            for package in packages * given.runs:
                latest[package] = tempfile.mkdtemp(dir=caches)
                took[package].append(run(package, code, folder, latest[package])[0])
            now, then = (median(took[package]) for package in packages)
            print(f"{name}: {now:.1f} s against {then:.1f} s, or {now / then:.0%}", flush=True)
        for game in ("koikoi", "yanamaki"):
            [weights] = (
                path
                for path in folder.rglob("*.safetensors")
                if game in str(path) and "house" not in path.name
            )
            code = SEARCH.format(game=game, weights=str(weights))
            rounds = [
                [float(run(each, code, folder, latest[each])[1]) for each in packages] for _ in range(3)
            ]
            now, then = map(min, zip(*rounds, strict=True))
            print(f"{game}'s search: {1000 * now:.1f} ms against {1000 * then:.1f} ms, or {now / then:.0%}")


if __name__ == "__main__":
    main()
