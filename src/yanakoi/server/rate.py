"""Token buckets, for every limit on how often something may happen.

The `limits` library has only windows. With them a client that has spent its burst gets nothing a second
later, where it is promised the steady rate, and a check, which every move pays for, takes five times
as long.
"""

import time
from collections import OrderedDict
from collections.abc import Hashable

_MOST_KEYS = 50_000


class RateLimit:
    """Allows each key `burst` actions at once, and `per_second` from then on."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = burst
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def allows(self, key: Hashable = None) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        allowed = left >= 1
        self._buckets[key] = (left - allowed, now)
        if len(self._buckets) > _MOST_KEYS:
            self._buckets.popitem(last=False)
        return allowed

    def give_back(self, key: Hashable = None) -> None:
        """The latest action did not count after all."""
        if bucket := self._buckets.get(key):
            self._buckets[key] = (bucket[0] + 1, bucket[1])
