"""Measures each horizon's doubt and noise, which a game's `bots/search.py` assumes, and what it gains.

Positions come from games between `net` players, and only the three best guesses of a close decision are
compared. A gain is in points of the chance to win for each such decision, against playing the first guess,
and is judged by fresh samples at the far horizon. So it shows what search finds by its own lights, and is no
result of play. Run it again after training new weights.
"""

import argparse
import itertools
import random
import statistics

import numpy as np

import yanakoi
from yanakoi.games.registry import spec_of
from yanakoi.research.intervals import mean_interval

CLOSE = 3  # near doubts behind the best guess


def close_decisions(name, rng):
    module = spec_of(name).search_bots()
    weights, net = module.WEIGHTS.load(), yanakoi.bot("net")
    while True:
        players = rng.choice(yanakoi.describe(name)["players"])
        game = yanakoi.new_game(name, players=players, seed=rng.getrandbits(32))
        while not game.is_over:
            view = game.view(game.to_move, since=game.event_count)
            if rng.random() < 0.05:
                root = module.root(view, weights, False, False)
                guess = np.array(root.guess)
                least = guess.max() - CLOSE * root.near.doubt
                lines = [line for line in np.argsort(-guess)[:3].tolist() if guess[line] > least]
                if len(lines) > 1 and least < 100:  # beyond that, a move wins the match
                    yield root, lines
            game.play(net.choose(view))


def measure(root, lines, samples, rng):
    def sampled(horizon):
        """Each line's mean against the others, and one sample's variance."""
        horizon.sample(lines, rng.getrandbits(55), 0, out := np.empty((samples, len(lines))))
        out -= out.mean(axis=1, keepdims=True)
        return out.mean(axis=0), out.var(axis=0).sum() / (len(lines) - 1)

    (near, near_variance), (far, far_variance), (judge, _) = map(sampled, (root.near, root.far, root.far))
    return {
        "near doubt": np.var(near - np.take(root.guess, lines), ddof=1) - near_variance / samples,
        "near noise": near_variance,
        "far doubt": np.var(far - near, ddof=1) - (near_variance + far_variance) / samples,
        "far noise": far_variance,
        "near gain": 100 * root.spread * (judge[near.argmax()] - judge[0]),
        "far gain": 100 * root.spread * (judge[far.argmax()] - judge[0]),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--samples", type=int, default=1500)
    options = parser.parse_args()
    for name in yanakoi.GAMES:
        rng = random.Random(2027)
        decisions = itertools.islice(close_decisions(name, rng), options.positions)
        rows = [measure(root, lines, options.samples, rng) for root, lines in decisions]
        for key in rows[0]:
            mean = statistics.fmean(values := [row[key] for row in rows])
            if "gain" in key:
                print(f"{name} {key}: {mean:.3f} ± {mean_interval(values)[1] - mean:.3f}")
            else:
                print(f"{name} {key}: {max(mean, 0) ** 0.5:.3f}")


if __name__ == "__main__":
    main()
