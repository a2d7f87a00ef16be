"""What a game's `kernel` and `options` modules offer. Search and the environments use nothing else."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from yanakoi.engine.compat import TypeVar
from yanakoi.engine.jit import Ints
from yanakoi.engine.options import Option
from yanakoi.engine.types import Rules

CHANCE = -1
NOBODY = -2
R = TypeVar("R", bound=Rules)


class Kernel(Protocol):
    """The rules, as functions over one array of integers that holds the options too.

    A kernel checks nothing: `Game` does. The constants bound action ids, piece ids and a legal list's length.
    """

    ACTIONS: int
    OUTCOMES: int
    MOST_LEGAL: int

    def start(self, s: Ints, /) -> None:
        """Begin a new game with the options already in `s`."""

    def actor(self, s: Ints, /) -> int:
        """The seat to decide, `CHANCE`, or `NOBODY` once the game is over."""

    def legal(self, s: Ints, out: Ints, /) -> int:
        """Write the legal actions to `out`, and return how many."""

    def play(self, s: Ints, action: int, /) -> None:
        """Make a legal decision."""

    def outcome_count(self, s: Ints, /) -> int:
        """How many equally likely pieces chance may give. Copies repeat."""

    def nth_outcome(self, s: Ints, n: int, /) -> int: ...

    def reveal(self, s: Ints, piece: int, /) -> None:
        """Apply one outcome of chance."""

    def settle(self, s: Ints, rng: Ints, /) -> None:
        """Draw outcomes at random up to the next decision."""

    def finish(self, s: Ints, winners: int, /) -> None:
        """End the game at once. `winners` has a bit for each seat."""

    def win_share(self, s: Ints, seat: int, /) -> float:
        """The seat's share of the win, once the game is over."""


class Rulebook(Protocol[R]):
    """The ways in which a game can be set up."""

    @property
    def PLAYERS(self) -> Sequence[int]: ...
    @property
    def OPTIONS(self) -> Mapping[str, Option]: ...
    @property
    def PRESETS(self) -> Mapping[str, Mapping[str, object]]: ...

    def resolve(self, given: Mapping[str, Any], /) -> R:
        """Every option's value, from a preset and the options laid over it. Raises InvalidRules."""

    def blank_state(self, rules: R, players: int, /) -> list[int]:
        """A state with these options, before any chance."""

    def describe(self, rules: R, /) -> dict[str, Any]:
        """The game's `pieces`, and whatever else a page needs to know under these rules."""
