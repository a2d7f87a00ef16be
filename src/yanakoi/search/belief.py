"""What a search believes each line of play is worth: a Gaussian, updated with samples on shared luck."""

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]
Lines = NDArray[np.int64]
_FLOOR_SAMPLES = 16  # the assumed noise weighs as much as this many samples
_SHARED = 4  # estimates share an error, which is this much larger than their errors against each other


class Belief:
    def __init__(self, guess: Doubles, exact: NDArray[np.bool_]) -> None:
        self.mean = guess.astype(np.float64)
        self.open_ended = ~exact
        self._covariance = np.zeros((len(guess), len(guess)))
        self._unit_doubt = np.diag(self.open_ended) + _SHARED**2 * np.outer(self.open_ended, self.open_ended)
        self._noise, self._scatter, self._freedom = 0.0, np.zeros_like(self._covariance), 0

    def look_further(self, doubt: float, noise: float) -> None:
        """Expect a new kind of sample, whose mean may lie about `doubt` from what is believed so far."""
        self._covariance += doubt**2 * self._unit_doubt
        self._noise, self._scatter, self._freedom = noise, np.zeros_like(self._covariance), 0

    def update(self, lines: Lines, samples: Doubles) -> None:
        """`lines` may only shrink from one call to the next."""
        among, count = np.ix_(lines, lines), len(samples)
        average = samples.mean(axis=0)
        centred = samples - average
        # Not a matrix product, for which BLAS would start threads of its own.
        self._scatter[among] += np.einsum("si,sj->ij", centred, centred)
        self._freedom += count - 1
        floor = _FLOOR_SAMPLES * self._noise**2 * np.eye(len(lines))
        noise = (self._scatter[among] + floor) / (max(self._freedom, 1) * count)
        gain = np.linalg.solve(self._covariance[among] + noise, self._covariance[lines]).T
        self.mean += gain @ (average - self.mean[lines])
        self._covariance -= gain @ self._covariance[lines]

    def errors(self) -> Doubles:
        errors: Doubles = np.sqrt(np.maximum(self._covariance.diagonal(), 0))
        return errors

    def errors_against(self, best: int, doubt: float = 0.0) -> Doubles:
        """The standard error of each line's gap to `best`, as it would be after `look_further(doubt)`."""
        covariance = self._covariance + doubt**2 * self._unit_doubt
        variance = covariance.diagonal()
        errors: Doubles = np.sqrt(np.maximum(variance + variance[best] - 2 * covariance[best], 0))
        return errors

    def best_of(self, lines: list[int] | Lines) -> int:
        return int(max(lines, key=self.mean.__getitem__))
