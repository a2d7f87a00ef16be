"""95% intervals. A sample is one deal's mean over its games, as games of one deal are not independent."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

Interval = tuple[float, float]
_Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776)


def share_interval(shares: Sequence[float]) -> Interval:
    """Agresti and Coull's interval, for samples anywhere from 0 to 1.

    About two lost and two won samples are added, so a run of equal results never looks certain.
    """
    added = _Z * _Z / 2
    count = len(shares) + 2 * added
    centre = (math.fsum(shares) + added) / count
    squares = math.fsum((share - centre) ** 2 for share in shares) + added * (centre**2 + (1 - centre) ** 2)
    margin = _Z * math.sqrt(squares) / count
    return max(0.0, centre - margin), min(1.0, centre + margin)


def mean_interval(samples: Sequence[float]) -> Interval | None:
    """Student's interval. One sample has none."""
    if len(samples) < 2:
        return None
    mean, margin = fmean(samples), _student(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples))
    return mean - margin, mean + margin


def _student(freedom: int) -> float:
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    # The Cornish-Fisher series, within 0.2% from here on.
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
