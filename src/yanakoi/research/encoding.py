"""The actions, observations and rewards that every environment shares.

>>> import yanakoi
>>> from yanakoi.research.encoding import Encoding
>>> name = yanakoi.GAMES[0]
>>> game, encoding = yanakoi.new_game(name, seed=7), Encoding(name)
>>> view = game.view(game.to_move)
>>> encoding.split(encoding.observe(view))["hand_counts"].tolist()
[8.0, 8.0]
>>> game.play(encoding.move(encoding.mask(view).argmax(), view["legal_moves"]))
"""

from collections.abc import Iterable, Mapping
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from yanakoi.engine.errors import IllegalMove, InputError, quote
from yanakoi.engine.jit import Ints
from yanakoi.engine.observation import Field, offsets
from yanakoi.engine.options import is_whole
from yanakoi.engine.types import View
from yanakoi.games import describe
from yanakoi.games.registry import GivenRules, spec_of

__all__ = ["Encoding"]


class Encoding:
    """One game's numbers. They are the same for every number of players, and for most `rules`.

    `actions` counts the action ids, and an observation is `size` float32s between `low` and `high`.
    `fields` maps each part's name to its slice. `version` changes whenever any of these does: rules
    that bring new moves have a later one. Raises InvalidRules.
    """

    def __init__(self, game: str, rules: GivenRules = "standard") -> None:
        module = spec_of(game).observations_under(describe(game, rules)["rules"])
        self.game = game
        self._fields: tuple[Field, ...] = tuple(module.FIELDS)
        self._action_of: dict[str, int] = module.ACTION_OF
        self._write = module.observe
        self.version: int = module.VERSION
        self.actions: int = module.ACTIONS
        starts, sizes = offsets(self._fields), [field.size for field in self._fields]
        self.size = sum(sizes)
        self.fields = {f.name: slice(starts[f.name], starts[f.name] + f.size) for f in self._fields}
        self.low = np.repeat([field.low for field in self._fields], sizes).astype(np.float32)
        self.high = np.repeat([field.high for field in self._fields], sizes).astype(np.float32)

    def observe(self, view: Mapping[str, Any]) -> NDArray[np.float32]:
        """The observation in the view of the seat to move, so that a trained policy can be a bot."""
        return self._observe(self._state_from(view), view["seat"])

    def mask(self, view: Mapping[str, Any]) -> NDArray[np.int8]:
        """1 for each of the view's legal moves."""
        self._check_rules(view)
        return self._mask(view["legal_moves"])

    def action(self, move: str) -> int:
        """A move's id. Raises IllegalMove if the game has no such move."""
        if not isinstance(move, str) or move not in self._action_of:
            raise IllegalMove(f"{self.game} has no move {quote(move)}")
        return self._action_of[move]

    def move(self, action: Any, legal_moves: Iterable[str]) -> str:
        """The legal move that has this id. Raises IllegalMove, naming the legal ids, if none has."""
        moves = {self._action_of[move]: move for move in legal_moves}
        if isinstance(action, np.ndarray) and action.ndim == 0:
            action = action.item()
        if not is_whole(action) or int(action) not in moves:
            choices = ", ".join(f"{number} ({move})" for number, move in moves.items())
            advice = f"Choose from: {choices}" if moves else "The game is over"
            shown = quote(int(action) if is_whole(action) else action)
            raise IllegalMove(f"action {shown} is not legal. {advice}")
        return moves[int(action)]

    def split(self, observations: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of one observation or a batch, by name, sharing its memory."""
        return {name: observations[..., part] for name, part in self.fields.items()}

    def text(self, observation: NDArray[np.float32]) -> str:
        """One observation for a person to read, a field to a line."""
        lines = []
        for field in self._fields:
            values = observation[self.fields[field.name]].astype(int).tolist()
            named = [label for label, count in zip(field.labels, values, strict=False) for _ in range(count)]
            lines.append(" ".join([f"{field.name}:", *(named if field.labels else map(str, values))]))
        return "\n".join(lines)

    def _state_from(self, view: Mapping[str, Any]) -> list[int]:
        if not isinstance(view, Mapping) or view.get("game") != self.game or not view.get("legal_moves"):
            raise InputError(f"this needs a {self.game} view of the seat to move")
        self._check_rules(view)
        return spec_of(self.game).state_from(cast(View, view))

    def _check_rules(self, view: Mapping[str, Any]) -> None:
        needed = spec_of(self.game).observations_under(view.get("rules", {})).VERSION
        if needed > self.version:
            raise InputError(
                f"this view's rules need version {needed} of the encoding, not {self.version}; "
                'use Encoding(game, view["rules"])'
            )

    def _observe(self, s: Ints, seat: int) -> NDArray[np.float32]:
        out = np.zeros(self.size, np.float32)
        self._write(s, seat, out)
        return out

    def _mask(self, moves: Iterable[str]) -> NDArray[np.int8]:
        out = np.zeros(self.actions, np.int8)
        out[[self._action_of[move] for move in moves]] = 1
        return out
