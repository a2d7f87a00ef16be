"""OpenSpiel's information-set search, as a bot."""

import hashlib
import math
import time
from functools import cache
from numbers import Real
from typing import Any

import numpy as np

from yanakoi.engine.bot import legal_moves, mover
from yanakoi.engine.chance import checked_seed
from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.types import View
from yanakoi.games.registry import spec_of
from yanakoi.research.encoding import Encoding
from yanakoi.research.extras import needs
from yanakoi.research.spiel.game import SpielState
from yanakoi.research.spiel.table import Table
from yanakoi.research.workers import checked_count

with needs("openspiel"):
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts

_DEFAULT_SECONDS = 0.25
_FEWEST = 2  # simulations: the first only opens the root


class ISMCTS:
    """OpenSpiel's Python `ISMCTSBot` with random rollouts, playing from a view alone.

    It thinks for `seconds`, or for `iterations` simulations, which repeat exactly with a seed. Each one
    redeals the hidden pieces. `rollouts` is `"openspiel"` for its own evaluator, or `"compiled"` for
    rollouts on the kernel, which fit far more simulations into the same time.

    >>> import yanakoi
    >>> game = yanakoi.new_game(yanakoi.GAMES[0], seed=7)
    >>> view = game.view(game.to_move)
    >>> ISMCTS(seed=1, iterations=5).choose(view) in view["legal_moves"]
    True
    """

    def __init__(
        self,
        seed: int | None = None,
        seconds: float | None = None,
        iterations: int | None = None,
        uct_c: float = 2.0,
        rollouts: str = "openspiel",
    ) -> None:
        if seconds is not None and iterations is not None:
            raise InputError("give seconds or iterations, not both")
        if rollouts not in ("openspiel", "compiled"):
            raise InputError(f"rollouts must be openspiel or compiled, not {quote(rollouts)}")
        self._seconds = _positive("seconds", _DEFAULT_SECONDS if seconds is None else seconds)
        self._iterations = None if iterations is None else checked_count("iterations", iterations, 10**9)
        self._uct_c, self._compiled = _positive("uct_c", uct_c), rollouts == "compiled"
        seed = checked_seed(seed)
        self._random = np.random.RandomState(None if seed is None else seed % (1 << 32))

    def choose(self, view: View) -> str:
        """The move that the search visited most."""
        moves = legal_moves(view)
        if len(moves) == 1:
            return moves[0]
        name, seat, seats = view["game"], mover(view), range(view["players"])
        # The rules travel in the kernel's state; the search asks the game only for its type and seats.
        encoding, game = Encoding(name, view["rules"]), _game(name, len(seats))
        evaluator = (
            _CompiledRollouts(name, self._random)
            if self._compiled
            else mcts.RandomRolloutEvaluator(1, self._random)
        )
        deadline = time.perf_counter() + self._seconds
        known, rng = encoding._state_from(view), [int(self._random.randint(1 << 31))]

        def world() -> SpielState:
            s = list(known)
            spec_of(name).histories().redeal(s, seat, rng)
            return SpielState(game, Table(name, s, [_digest(encoding._observe(s, i)) for i in seats]))

        def has_budget(done: int) -> bool:
            return time.perf_counter() < deadline if self._iterations is None else done < self._iterations

        # ISMCTSBot.run_search, which knows no clock.
        search = ismcts.ISMCTSBot(game, evaluator, self._uct_c, 0, random_state=self._random)
        root, done = world(), 0
        node = search.create_new_node(root)
        while done < _FEWEST or has_budget(done):
            search.run_simulation(world())
            done += 1
        actions, chances = zip(*search.get_final_policy(root, node), strict=True)
        return encoding.move(self._random.choice(actions, p=chances), moves)


class _CompiledRollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]  # OpenSpiel is untyped
    def __init__(self, name: str, random_state: np.random.RandomState) -> None:
        from yanakoi.research.playouts import Playouts

        super().__init__(1, random_state)
        self._playouts = Playouts(name, int(random_state.randint(1 << 31)))

    def evaluate(self, state: SpielState) -> list[float]:
        table = state._table
        end = Table(table.name, self._playouts.finish(table.state), table.told)
        return SpielState(state.get_game(), end).returns()


@cache
def _game(name: str, players: int) -> Any:
    return pyspiel.load_game(f"yanakoi_{name}", {"players": players})


def _positive(name: str, value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InputError(f"{name} must be a number above 0, not {quote(value)}")
    return float(value)


def _digest(observation: Any) -> str:
    """Stands for a seat's past in its information states, which key the search's tree."""
    return hashlib.sha256(observation).hexdigest()
