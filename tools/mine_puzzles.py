"""Mine a game's puzzles from self-play, and write them into the package.

python tools/mine_puzzles.py GAME [--seed 1]

A position is kept if one move leads every other by a mistake's worth, on two searches with different samples,
and a plain fact tells it from the next best. It is graded by the weakest bot that finds that move.
"""

import argparse
import hashlib
import json
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

import yanakoi
from yanakoi.coach.explaining import differences
from yanakoi.games.registry import spec_of
from yanakoi.records.grades import scale_for

WANTED = {
    "koikoi": {"easy": 70, "medium": 70, "hard": 60},
    "yanamaki": {"easy": 80, "medium": 45, "hard": 75},
}
TABLES: dict[str, list[dict[str, Any]]] = {
    "koikoi": [{"preset": "standard", "rounds": 3}, {"preset": "japanese", "rounds": 3}],
    "yanamaki": [{"preset": "brisk"}, {"preset": "brisk"}, {"preset": "quick"}],
}
SAMPLES = (24, 150, 600)  # each search is run only if the one before found a clear lead
CLEAR = 4  # standard errors
MOST_OF_A_GAME = 2
MOST_OF_A_REASON = 0.35  # of a difficulty's puzzles
# These are true of nearly any move, and so teach nothing.
BLAND = {"captures", "discards", "plays-on", "can-shed", "takes-none", "cycles", "robs", "sets-mode", "waits"}


def clear_best(view: yanakoi.View, seed: int) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """The best move's row and the next best's, if every search finds the same clear lead."""
    kind_of, least, leaders = spec_of(view["game"]).kind_of, scale_for(view).mistake, set()
    moves = list({kind_of(move): move for move in view["legal_moves"]}.values())
    if len(moves) < 3 and set(moves) != {"stop", "koikoi"}:
        return None
    for samples in SAMPLES:
        best, second, *_ = yanakoi.analyse(
            view, iterations=samples, seed=seed + samples, threads=1, moves=moves
        )
        leaders.add(best["move"])
        if second["loss"] < least or len(leaders) > 1 or not 0.1 < best["win"] < 0.95:
            return None
    return (best, second) if second["loss"] > CLEAR * second["loss_error"] else None


def difficulty(view: yanakoi.View, best: str) -> str:
    kind_of = spec_of(view["game"]).kind_of

    def finds(bot: str) -> bool:
        return sum(kind_of(yanakoi.bot(bot, seed).choose(view)) == kind_of(best) for seed in range(9)) > 6

    return "easy" if finds("easy") else "medium" if finds("medium") or finds("hard") else "hard"


def mine(name: str, seed: int) -> list[dict[str, Any]]:
    rng, found = random.Random(seed), list[dict[str, Any]]()
    game = yanakoi.new_game(name, rng.choice(TABLES[name]), seed=seed)
    bot, positions = yanakoi.bot("level-6", seed), []
    while (seat := game.to_move) is not None:
        positions.append(game.position())
        game.play(bot.choose(game.view(seat, game.event_count)))
    # What was played last matters most. A puzzle has no history, so it is judged without one.
    for position in rng.sample(positions[-60:], min(len(positions), 40)):
        table = yanakoi.from_position(position, 0)
        view = table.view(table.to_move)
        if len(found) == MOST_OF_A_GAME or not (rows := clear_best(view, seed)):
            continue
        best, second = rows
        reasons = [
            each
            for each in differences(view, best["plan"], second["plan"])["best"]
            if each["code"] not in BLAND
        ]
        preset = yanakoi.describe(name, position["rules"]["preset"])["rules"]
        rules = {
            key: value for key, value in position["rules"].items() if key == "preset" or value != preset[key]
        }
        if reasons:
            found.append(
                {
                    "id": hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8],
                    "difficulty": difficulty(view, best["move"]),
                    "best": best["move"],
                    "lead": round(second["loss"], 3),
                    "reasons": reasons[:2],
                    "position": {**position, "rules": rules},
                }
            )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    kept: dict[str, list[dict[str, Any]]] = {grade: [] for grade in WANTED[given.game]}
    seeds = count(given.seed * 1_000_000)
    with ProcessPoolExecutor() as pool:
        while any(len(kept[grade]) < wanted for grade, wanted in WANTED[given.game].items()):
            for each in (
                each for own in pool.map(partial(mine, given.game), islice(seeds, 40)) for each in own
            ):
                alike, wanted = kept[each["difficulty"]], WANTED[given.game][each["difficulty"]]
                told = Counter(other["reasons"][0]["code"] for other in alike)
                if len(alike) < wanted and told[each["reasons"][0]["code"]] < MOST_OF_A_REASON * wanted:
                    alike.append(each)
            print({grade: len(found) for grade, found in kept.items()}, flush=True)
    lines = [json.dumps(each, separators=(",", ":")) for found in kept.values() for each in found]
    Path(str(spec_of(given.game).puzzles())).write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
