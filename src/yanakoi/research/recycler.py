"""Large arrays whose memory is used again once nothing refers to it."""

import weakref
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


class Recycler:
    """Fresh pages from the system cost many times more than filling them with a step's observations."""

    def __init__(self, rows: int, columns: int, dtype: DTypeLike) -> None:
        self._shape, self._dtype = (rows, columns), dtype
        self._spare: deque[NDArray[Any]] = deque(maxlen=2)

    def take(self) -> NDArray[Any]:
        """An array of any content, which is the caller's for as long as it or a view of it is kept."""
        memory = self._spare.pop() if self._spare else np.empty(self._shape, self._dtype)
        # Made from a buffer, this array is the base of all its views, so it outlives them.
        lent = np.frombuffer(memory.data, self._dtype)
        weakref.finalize(lent, self._spare.append, memory)
        return lent.reshape(self._shape)
