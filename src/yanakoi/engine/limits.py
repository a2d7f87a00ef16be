"""Notes on a field of a request, as in `Annotated[int, Limits(ge=0)]`.

Pydantic reads them on a server, through these hooks. A device has no Pydantic, and reads their fields.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]


@dataclass(frozen=True)
class Limits:
    ge: int | None = None
    le: int | None = None
    min_length: int | None = None
    max_length: int | None = None

    def __get_pydantic_core_schema__(self, source: object, handler: Callable[[object], Schema]) -> Schema:
        return handler(source) | {name: limit for name, limit in vars(self).items() if limit is not None}


@dataclass(frozen=True, eq=False)
class About:
    """What the API's reference says of a field."""

    description: str | None = None
    examples: list[object] | None = None

    def __get_pydantic_json_schema__(self, core: Schema, handler: Callable[[Schema], Schema]) -> Schema:
        return handler(core) | {name: said for name, said in vars(self).items() if said}
