"""Runs the policy and value network in compiled code.

Every game uses one shape. It reads the features of the position just after a move, as the mover sees it,
and gives that move's value and a correction to it. The policy is the softmax of their sum over TEMPERATURE.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from yanakoi.engine.errors import InputError
from yanakoi.engine.jit import inlined, jitable
from yanakoi.search.numba_backend import dense_layer

Floats = NDArray[np.float32]
WIDE: Final = 128
NARROW: Final = 64
CORRECTION_SCALE: Final = 0.02
NO_WEIGHTS: Floats = np.zeros(0, np.float32)


class Network(NamedTuple):
    """Weights, and one thread's working space. Without weights, callers use their rules of thumb."""

    weights: Floats
    inputs: Floats
    hidden: Floats
    active: NDArray[np.int32]


def network(weights: Floats, features: int) -> Network:
    active = np.zeros(max(features, WIDE) + 1, np.int32)
    return Network(weights, np.zeros(features, np.float32), np.zeros(WIDE, np.float32), active)


def shapes(features: int) -> dict[str, tuple[int, ...]]:
    sizes = {"wide": (WIDE, features), "narrow": (NARROW, WIDE), "heads": (2, NARROW)}
    return {
        f"{layer}.{part}": shape
        for layer, size in sizes.items()
        for part, shape in (("weight", size), ("bias", size[:1]))
    }


def flatten(tensors: Mapping[str, Floats], features: int) -> Floats:
    """One array, aligned to a cache line, with each input's weights side by side."""
    parts = [(tensors[name] if "heads" in name else tensors[name].T).ravel() for name in shapes(features)]
    size = sum(map(len, parts))
    spare = np.zeros(size + 16, np.float32)
    flat = spare[-spare.ctypes.data % 64 // 4 :][:size]
    flat[:] = np.concatenate(parts)
    return flat


class Weights(NamedTuple):
    """Where a game's weights are, and what they read."""

    game: str
    shipped: Path
    features: int
    earlier: tuple[int, ...] = ()  # features that older networks read; more are only ever added at the end

    def load(self, path: str | Path | None = None) -> Floats:
        """The shipped weights, or those in a file that `yanakoi train` wrote."""
        return self._load(path)[1]

    def tensors(self, path: str | Path | None = None) -> Mapping[str, Floats]:
        """The same, layer by layer."""
        return self._load(path)[0]

    def _load(self, path: str | Path | None) -> tuple[Mapping[str, Floats], Floats]:
        file = Path(path) if path else self.shipped
        try:
            return _read(file, file.stat().st_mtime_ns, self.features, self.earlier)
        except (OSError, SafetensorError, TypeError, ValueError) as error:
            raise InputError(f"cannot use {file} as {self.game} weights: {error}") from None


@cache
def _read(
    file: Path, _modified: int, features: int, earlier: tuple[int, ...]
) -> tuple[Mapping[str, Floats], Floats]:
    tensors = load_file(file)
    found = {name: tensor.shape for name, tensor in tensors.items()}
    if found not in map(shapes, (features, *earlier)):
        raise ValueError("its layers are not this game's")
    tensors["wide.weight"] = np.pad(tensors["wide.weight"], ((0, 0), (0, features - found["wide.weight"][1])))
    if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
        raise ValueError("some weights are not finite numbers")
    return tensors, flatten(tensors, features)


_wide_layer, _narrow_layer = dense_layer(WIDE), dense_layer(NARROW)


@inlined
def put(inputs: Floats, at: int, value: float) -> int:
    """Write one feature, and return the place of the next."""
    inputs[at] = value
    return at + 1


@inlined
def put_one_of(inputs: Floats, at: int, value: int, size: int) -> int:
    """Mark one of `size` zeroed places: the first for 1, the last for `size` or more, and none for 0."""
    inputs[at + min(max(value, 1), size) - 1] = value > 0
    return at + size


@jitable
def forward(net: Network) -> tuple[float, float]:
    """The value and the correction for the features in `net.inputs`."""
    weights, inputs, hidden, active = net
    size, count = len(inputs), 0
    for i in range(size):
        active[count] = i
        count += inputs[np.uint64(i)] != 0
    _wide_layer(weights, inputs, active, hidden, 0, size, count)
    start, count = (size + 1) * WIDE, 0
    for i in range(WIDE):
        active[count] = i
        count += hidden[i] > 0
    _narrow_layer(weights, hidden, active, hidden, start, WIDE, count)
    heads = weights[start + (WIDE + 1) * NARROW :]
    value, correction = heads[2 * NARROW], heads[2 * NARROW + 1]
    for i in range(NARROW):
        fired = max(hidden[i], np.float32(0))
        value += fired * heads[i]
        correction += fired * heads[NARROW + i]
    return float(value), float(correction) * CORRECTION_SCALE
