"""The named parts of an observation."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

Floats = Any  # a float32 array, in compiled code or out of it


@dataclass(frozen=True)
class Field:
    """`size` numbers from `low` to `high`. `labels` names each of them, where they count pieces or choose."""

    name: str
    size: int
    high: int
    low: int = 0
    labels: tuple[str, ...] = ()


def labelled(name: str, labels: tuple[str, ...], high: int = 1) -> Field:
    return Field(name, len(labels), high, labels=labels)


def offsets(fields: tuple[Field, ...]) -> dict[str, int]:
    starts = accumulate((field.size for field in fields), initial=0)
    return {field.name: start for field, start in zip(fields, starts, strict=False)}
