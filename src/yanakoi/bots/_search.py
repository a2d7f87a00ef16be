"""Compares moves by playing each of them out on the same redeals of the hidden pieces.

A game supplies a `Question`. Its first guess at each line of play is updated with the samples as a Gaussian
belief, so a short search never does worse than the guess, and a long one overrules it. Sample n depends only
on the seed and n, so the number of threads changes nothing but the time.
"""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]
Lines = NDArray[np.int64]
_FIRST_BATCH = 16
_LARGEST_BATCH = 8192
_FEWEST_FOR_A_THREAD = 4
_HOPELESS = 3.0  # standard errors behind the best


@dataclass
class Question:
    """One decision, as lines of play to compare."""

    moves: dict[str, list[int]]  # each move's lines; it is worth its best
    guess: Doubles
    doubt: Doubles  # the standard error of each guess against the others; 0 if it is exact
    noise: float  # the least standard deviation to assume of one sample, while there are few
    sample: Callable[
        [Lines, int, int, Doubles], None
    ]  # lines, seed, first sample's number, out[sample, line]
    middle: float  # a value of 0 is this chance to win
    spread: float  # and a value of 1 is this much more


@dataclass(frozen=True)
class Budget:
    seconds: float | None
    iterations: int | None
    threads: int


class Belief:
    """What each line is worth, and how sure that is."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self.mean = question.guess.astype(np.float64)
        open_ended = question.doubt > 0
        # Guesses share an error, which is larger than their errors against each other.
        self._covariance = np.diag(question.doubt**2) + (4 * question.doubt.max()) ** 2 * np.outer(
            open_ended, open_ended
        )
        size = len(self.mean)
        self._scatter, self._freedom = np.zeros((size, size)), 0

    def update(self, lines: Lines, samples: Doubles) -> None:
        """`lines` may only shrink from one call to the next."""
        among, count = np.ix_(lines, lines), len(samples)
        average = samples.mean(axis=0)
        centred = samples - average
        self._scatter[among] += np.einsum(
            "si,sj->ij", centred, centred
        )  # BLAS would start threads of its own
        self._freedom += count - 1
        floor = _FIRST_BATCH * self._question.noise**2 * np.eye(len(lines))
        noise = (self._scatter[among] + floor) / (max(self._freedom, 1) * count)
        gain = np.linalg.solve(self._covariance[among] + noise, self._covariance[lines]).T
        self.mean += gain @ (average - self.mean[lines])
        self._covariance -= gain @ self._covariance[lines]

    def errors(self) -> Doubles:
        errors: Doubles = np.sqrt(np.maximum(self._covariance.diagonal(), 0))
        return errors

    def errors_against(self, best: int) -> Doubles:
        variance = self._covariance.diagonal()
        errors: Doubles = np.sqrt(np.maximum(variance + variance[best] - 2 * self._covariance[best], 0))
        return errors

    def best_of(self, lines: list[int] | Lines) -> int:
        return int(max(lines, key=self.mean.__getitem__))


def best_move(question: Question, budget: Budget, seed: int, started: float) -> str:
    """Search until the budget is spent or one move stands clear, dropping hopeless lines on the way."""
    move_of = {line: move for move, lines in reversed(question.moves.items()) for line in lines}

    def contenders(belief: Belief, lines: Lines) -> Lines:
        best = belief.best_of(lines)
        lines = lines[
            belief.mean[best] - belief.mean[lines] <= _HOPELESS * belief.errors_against(best)[lines]
        ]
        return np.array(lines if len({move_of[line] for line in lines}) > 1 else [], np.int64)

    belief = _search(question, budget, seed, started, contenders)
    return move_of[belief.best_of(sorted(move_of))]


def analysis(question: Question, budget: Budget, seed: int, started: float) -> list[dict[str, Any]]:
    """Search every move alike, and report each one, the best first."""
    belief = _search(question, budget, seed, started, lambda _, lines: lines)
    lines = {move: belief.best_of(own) for move, own in question.moves.items()}
    best = belief.best_of(list(lines.values()))
    values, spread = question.middle + question.spread * belief.mean, question.spread
    errors, paired = belief.errors(), belief.errors_against(best)
    return [
        {
            "move": move,
            "win": float(values[line]),
            "error": float(spread * errors[line]),
            "loss_error": float(spread * paired[line]),
        }
        for move, line in sorted(lines.items(), key=lambda item: -belief.mean[item[1]])
    ]


def _search(
    question: Question, budget: Budget, seed: int, started: float, narrow: Callable[[Belief, Lines], Lines]
) -> Belief:
    belief, done, batch = Belief(question), 0, _FIRST_BATCH
    lines = narrow(belief, np.array(sorted({line for own in question.moves.values() for line in own})))
    if budget.seconds is not None:
        batch = _FEWEST_FOR_A_THREAD  # until the cost of a sample is known
    while question.doubt[lines].any():
        if budget.iterations is not None:
            batch = min(batch, budget.iterations - done)
        if batch < 1:
            break
        before, sampled = time.perf_counter(), len(lines)
        belief.update(lines, _sample(question, lines, seed, done, batch, budget.threads))
        lines, done, now = narrow(belief, lines), done + batch, time.perf_counter()
        cost, batch = (now - before) / (batch * sampled), min(max(done, _FIRST_BATCH), _LARGEST_BATCH)
        if budget.seconds is not None and len(lines):
            affordable = int((started + budget.seconds - now) / (cost * len(lines)))
            batch = min(batch, affordable) if affordable > max(done // 50, 1) else 0
    return belief


def _sample(question: Question, lines: Lines, seed: int, first: int, count: int, threads: int) -> Doubles:
    out = np.empty((count, len(lines)))
    parts = max(min(threads, count // _FEWEST_FOR_A_THREAD), 1)
    cuts = [count * part // parts for part in range(parts + 1)]
    others = [
        _pool(os.getpid()).submit(question.sample, lines, seed, first + cuts[i], out[cuts[i] : cuts[i + 1]])
        for i in range(1, parts)
    ]
    question.sample(lines, seed, first, out[: cuts[1]])
    for other in others:
        other.result()
    return out


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """One for each process, since a forked child has none of its parent's threads."""
    return ThreadPoolExecutor(os.cpu_count(), "yanakoi-search")
