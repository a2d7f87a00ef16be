"""Collects garbage in small steps, since a collection stops every table.

Python collects when allocations outnumber frees. A busy server frees as much as it allocates, so young
objects pile up for seconds, and then one collection takes 30 to 80 ms.
"""

import gc
import sys

EVERY_SECONDS = 0.1
# A full collection takes half a second with 1,000 tables, so ten minutes keep it far out of the slowest 1%.
_STEPS_BETWEEN_COUNTS = 6000
_GROWTH = 1.25
_NEVER = 2**31 - 1


class Collector:
    def __init__(self) -> None:
        self._steps = 0
        self._blocks = sys.getallocatedblocks()

    def take_over(self) -> None:
        """Skip what has been imported, and leave Python only the bursts between two steps."""
        gc.freeze()
        gc.set_threshold(5_000, 10, _NEVER)

    async def step(self) -> None:
        """Collect the young objects, or now and then all of them, if memory has grown by a quarter."""
        self._steps += 1
        if self._steps % _STEPS_BETWEEN_COUNTS or sys.getallocatedblocks() < _GROWTH * self._blocks:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
