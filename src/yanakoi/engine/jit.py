"""Marks functions that run both as plain Python and inside compiled code, without importing Numba."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


class Ints(Protocol):
    """A kernel's memory: a list when it runs uncompiled, an int64 array when compiled."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...
    def __len__(self) -> int: ...


# Functions that Numba has not been told about yet, each with whether to inline it. The compiler takes them.
unregistered: list[tuple[Callable[..., Any], bool]] = []


def jitable(function: F) -> F:
    """Let compiled code call this function. It must allocate nothing."""
    unregistered.append((function, False))
    return function


def inlined(function: F) -> F:
    """Like `jitable`, for a small function on a hot path: passing an array costs more than its body."""
    unregistered.append((function, True))
    return function


# Compiled code replaces each of these with a processor instruction or two.
def popcount(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The index of the lowest set bit."""
    return (bits & -bits).bit_length() - 1


def nth_bit(bits: int, n: int) -> int:
    """The index of the set bit that has `n` set bits below it."""
    for _ in range(n):
        bits &= bits - 1
    return lowest(bits)


GOLDEN, MIX_1, MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = (1 << 64) - 1


def below(rng: Ints, n: int) -> int:
    """A random integer in [0, n) for n < 2**31, by SplitMix64 on `rng[0]`. Never for real deals."""
    z = (int(rng[0]) + GOLDEN) & _WORD
    rng[0] = z - (z >> 63 << 64)
    z = (z ^ z >> 30) * MIX_1 & _WORD
    z = (z ^ z >> 27) * MIX_2 & _WORD
    return (z >> 32) * n >> 32


@inlined
def uniform(rng: Ints) -> float:
    """A random number strictly between 0 and 1."""
    return (below(rng, 1 << 30) + 0.5) / (1 << 30)


@inlined
def copy_state(source: Ints, target: Ints) -> None:
    for slot in range(len(source)):
        target[slot] = source[slot]
