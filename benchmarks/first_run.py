"""What a fresh install waits for, and how fast the search then runs, beside an earlier commit.

python benchmarks/first_run.py [COMMIT] [--runs 1]

Each wait is a new process with nothing compiled. The searches are those of one position in each game, with
a fixed number of redeals, one thread and the earlier commit's weights.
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
import pathlib, time
game = yanakoi.new_game({game!r}, seed=7)
for _ in range(6):
    game.play(yanakoi.bot("greedy").choose(game.view(game.to_move)))
bot, took = yanakoi.bot("expert", seed=1, iterations=300, threads=1, weights={weights!r}), []
for _ in range(12):
    started = time.process_time()
    bot.analyse(game.view(game.to_move))
    took.append(time.process_time() - started)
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
            [weights] = (path for path in folder.rglob("*.safetensors") if game in str(path))
            code = SEARCH.format(game=game, weights=str(weights))
            rounds = [
                [float(run(each, code, folder, latest[each])[1]) for each in packages] for _ in range(3)
            ]
            now, then = map(min, zip(*rounds, strict=True))
            print(f"{game}'s search: {1000 * now:.0f} ms against {1000 * then:.0f} ms, or {now / then:.0%}")


if __name__ == "__main__":
    main()
