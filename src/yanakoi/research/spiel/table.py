"""A kernel state with all that each seat has been told, stepped one action or one piece at a time."""

from typing import Any

from yanakoi.engine.errors import IllegalMove
from yanakoi.engine.kernel import CHANCE
from yanakoi.games.registry import spec_of


class Table:
    def __init__(self, name: str, state: list[int], told: list[str]) -> None:
        self.name, self.state, self.told = name, list(state), told
        self.actor: int = spec_of(name).kernel.actor(state)
        self._legal: list[int] | None = None
        self._outcomes: list[tuple[int, float]] | None = None

    def __deepcopy__(self, memo: Any) -> "Table":
        """OpenSpiel clones a state by deep copy, which would visit every integer."""
        return Table(self.name, self.state, self.told)

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self.name, self.state, self.told)

    def outcomes(self) -> list[tuple[int, float]]:
        if self._outcomes is None:
            self._outcomes = (
                spec_of(self.name).histories().outcomes(self.state) if self.actor == CHANCE else []
            )
        return self._outcomes

    def legal(self) -> list[int]:
        if self._legal is None and self.actor == CHANCE:
            self._legal = [piece for piece, _ in self.outcomes()]
        elif self._legal is None:
            kernel = spec_of(self.name).kernel
            out = [0] * kernel.MOST_LEGAL
            self._legal = sorted(out[: kernel.legal(self.state, out)])
        return self._legal

    def apply(self, action: int) -> None:
        if action not in self.legal():
            advice = f"Choose from: {self.legal()}" if self.legal() else "The game is over"
            raise IllegalMove(f"action {action} is not legal. {advice}")
        news = spec_of(self.name).histories().step(self.state, action)
        self.told = [old + new for old, new in zip(self.told, news, strict=True)]
        self.actor = spec_of(self.name).kernel.actor(self.state)
        self._legal = self._outcomes = None
