"""Gathers the facts for and against one move."""

from dataclasses import dataclass, field
from typing import Any

Reason = dict[str, Any]


@dataclass
class Facts:
    """Each list is filled most telling first."""

    good: list[Reason] = field(default_factory=list)
    bad: list[Reason] = field(default_factory=list)

    def pro(self, code: str, **details: Any) -> None:
        self.good.append({"code": code, **details})

    def con(self, code: str, **details: Any) -> None:
        self.bad.append({"code": code, **details})
