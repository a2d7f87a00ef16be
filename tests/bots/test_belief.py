"""The search's belief, against the textbook's matrix algebra."""

import numpy as np
import pytest

from yanakoi.search.belief import Belief


def test_updates_agree_with_the_kalman_formulas():
    rng, open_ended = np.random.default_rng(1), np.array([True, True, False, True, True])
    mean, unit = rng.normal(0, 0.1, 5), np.diag(open_ended) + 16 * np.outer(open_ended, open_ended)
    belief = Belief(mean.tolist(), (~open_ended).tolist())
    belief.look_further(0.02, 0.05)
    covariance, scatter, freedom = 0.02**2 * unit, np.zeros((5, 5)), 0
    for lines, count in (([0, 1, 2, 3, 4], 1), ([0, 1, 2, 4], 16), ([1, 4], 32)):
        samples, among = (
            rng.normal(size=(count, 1)) + rng.normal(0, 0.2, (count, len(lines))),
            np.ix_(lines, lines),
        )
        belief.update(lines, samples)
        centred, freedom = samples - samples.mean(axis=0), freedom + count - 1
        scatter[among] += centred.T @ centred
        noise = (scatter[among] + 16 * 0.05**2 * np.eye(len(lines))) / (max(freedom, 1) * count)
        gain = covariance[:, lines] @ np.linalg.inv(covariance[among] + noise)
        mean, covariance = (
            mean + gain @ (samples.mean(axis=0) - mean[lines]),
            covariance - gain @ covariance[lines],
        )
        assert belief.mean == pytest.approx(mean)
        assert belief.errors() == pytest.approx(covariance.diagonal() ** 0.5)
    later = covariance + 0.01**2 * unit
    for best in range(5):
        gaps = later.diagonal() + later[best, best] - 2 * later[best]
        assert belief.errors_against(best, 0.01) == pytest.approx(gaps**0.5)


def test_rounding_does_not_choose_between_equal_lines():
    belief = Belief([0.1, 0.3, 0.1 + 0.2, 0.2], [False] * 4)
    assert belief.mean[2] > belief.mean[1]
    assert belief.ranked([0, 1, 2, 3]) == [1, 2, 3, 0]
