"""Learns single rounds of Koi-Koi by self-play in seconds, with the batch environment and NumPy.

The policy is a table: how much it likes each action when each card lies on the field. REINFORCE moves
it towards what the winner did.

    python examples/train_a_bot.py
"""

from functools import partial

import numpy as np

from yanakoi.research import arena
from yanakoi.research.batch import BatchEnv
from yanakoi.research.encoding import Encoding

ENCODING = Encoding("koikoi")
FIELD = ENCODING.fields["field"]
GAMES, LEARNING_RATE = 512, 0.05


def train(updates):
    rng = np.random.default_rng(0)
    weights = np.zeros((FIELD.stop - FIELD.start, ENCODING.actions))
    with BatchEnv("koikoi", GAMES, seed=0, rounds=1) as env:
        for _ in range(updates):
            step, decisions = env.reset(), []
            playing, outcome = np.ones(GAMES, bool), np.zeros((GAMES, 2), np.float32)
            while playing.any():  # finished games are dealt again, but only each row's first is used
                field = step.observations[:, FIELD].astype(float)
                odds = np.exp(np.einsum("gc,ca->ga", field, weights)) * step.masks
                policy = odds / odds.sum(axis=1, keepdims=True)
                actions = (policy / rng.exponential(size=policy.shape)).argmax(axis=1)  # samples the policy
                gradient = (np.eye(ENCODING.actions)[actions] - policy) * playing[:, None]
                decisions.append((field, gradient, step.to_move))
                step = env.step(actions)
                outcome += step.rewards * playing[:, None]
                playing &= ~step.done
            for field, gradient, seats in decisions:
                won = outcome[np.arange(GAMES), seats, None]
                weights += LEARNING_RATE * np.einsum("gc,ga->ca", field, gradient * won)
    return weights


class Learned:
    def __init__(self, weights):
        self.weights = weights

    def choose(self, view):
        liking = ENCODING.observe(view)[FIELD] @ self.weights
        return max(view["legal_moves"], key=lambda move: liking[ENCODING.action(move)])


def main(updates=60, games=400):
    result = arena.run("koikoi", [partial(Learned, train(updates)), "random"], games=games, seed=1, rounds=1)
    low, high = result.interval[0]
    print(f"The table wins {result.win_rate[0]:.0%} against random (95%: {low:.0%} to {high:.0%})")
    return result


if __name__ == "__main__":
    main()
