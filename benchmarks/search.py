"""What `expert` and `net` cost: time a move, memory, and how search scales over two cores.

Two processes that each do the whole search show the most that this machine's two cores can give.
"""

import argparse
import json
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

import psutil

import yanakoi


def decisions(name: str, count: int) -> list[dict]:
    """Views with a choice to make, spread over games between `medium` bots."""
    views, seed, medium = [], 0, yanakoi.bot("medium", seed=0)
    while len(views) < 7 * count:
        game, seed = yanakoi.new_game(name, seed=seed), seed + 1
        while not game.is_over:
            view = game.view(game.to_move, since=game.event_count)
            views += [view] * (len(view["legal_moves"]) > 1)
            game.play(medium.choose(view))
    return views[::7][:count]


def seconds(think, view: dict) -> float:
    began = time.perf_counter()
    think(view)
    return time.perf_counter() - began


def search(view: dict, threads: int = 1) -> float:
    """The time for a fixed search, about as long as the default one."""
    yanakoi.bots.warm_up()
    return seconds(yanakoi.bot("expert", seed=1, iterations=4000, threads=threads).choose, view)


def measure(name: str, count: int) -> dict[str, float]:
    views, process = decisions(name, count), psutil.Process()
    net, expert = yanakoi.bot("net"), yanakoi.bot("expert", seed=1)
    warmed, moves, peak = process.memory_info().rss, [], 0
    for view in views:
        moves.append(seconds(expert.choose, view))
        peak = max(peak, process.memory_info().rss)
    alone = shared = side_by_side = 0.0
    with ProcessPoolExecutor(2) as pool:
        for view in views:
            alone += search(view)
            shared += search(view, threads=2)
            side_by_side += statistics.mean(pool.map(search, [view, view]))
            peak = max(peak, process.memory_info().rss)
    return {
        "net_ms": 1000 * statistics.mean(seconds(net.choose, view) for view in views * 20),
        "expert_mean_s": statistics.mean(moves),
        "expert_median_s": statistics.median(moves),
        "expert_longest_s": max(moves),
        "two_core_speedup": alone / shared,
        "two_process_speedup": 2 * alone / side_by_side,
        "added_mb": (peak - warmed) / 1e6,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=45)
    count = parser.parse_args().positions
    yanakoi.bots.warm_up()
    print("Targets: net under 1 ms, expert about 0.25 s, 1.7 times on two cores, under 100 MB added.")
    for name in yanakoi.GAMES:
        print(name, json.dumps({key: round(value, 3) for key, value in measure(name, count).items()}))


if __name__ == "__main__":
    main()
