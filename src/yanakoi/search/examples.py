"""The examples that self-play hands to the learner."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yanakoi.engine.jit import jitable
from yanakoi.search.buffers import Floats

Column = NDArray[np.float32]
Opponents = Sequence[Floats | None]  # None is the learner itself, and no weights are rules of thumb


class Examples(NamedTuple):
    """One row for each move considered. The moves of one decision are neighbours, and share `decision`."""

    features: Column
    target: Column  # what the move turned out to be worth
    weight: Column  # how much the value head learns from it; below 0 if the move ends the game or round
    contrast: Column  # the same for its difference from the other moves, which met the same luck
    decision: NDArray[np.int64]


def blank(rows: int, features: int) -> Examples:
    target, weight, contrast = np.zeros((3, rows), np.float32)
    return Examples(
        np.zeros((rows, features), np.float32), target, weight, contrast, np.zeros(rows, np.int64)
    )


def first_rows(out: Examples, rows: int) -> Examples:
    return Examples._make(column[:rows] for column in out)


@jitable
def write(
    out: Examples, row: int, features: Floats, target: float, weight: float, contrast: float, decision: int
) -> None:
    line = out.features[row]
    for i in range(len(features)):
        line[i] = features[i]
    out.target[row], out.weight[row], out.contrast[row], out.decision[row] = (
        target,
        weight,
        contrast,
        decision,
    )
