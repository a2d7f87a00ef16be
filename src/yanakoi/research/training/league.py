"""The opponents that a network trains against."""

import hashlib
from pathlib import Path

from yanakoi.search.buffers import Floats
from yanakoi.search.network import NO_WEIGHTS, Weights

_NAMED = {"self": None, "medium": NO_WEIGHTS}


def opponent(given: str | Path, weights: Weights) -> Floats | None:
    return _NAMED[str(given)] if given in _NAMED else weights.load(given)


def name_of(given: str | Path) -> str:
    return str(given) if given in _NAMED else digest(given)


def digest(file: str | Path) -> str:
    """A run's plan names a file by content: it may move, and its path is no business of the weights."""
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()[:12]
