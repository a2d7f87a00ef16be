"""What can be played, and under which rules."""

from typing import cast, get_args

from yanakoi.bots import BOTS
from yanakoi.engine.compat import TypedDict
from yanakoi.engine.types import Description
from yanakoi.games import GAMES, describe
from yanakoi.host.making import split_rules
from yanakoi.host.requests import Greeting


class Catalogue(TypedDict):
    games: dict[str, Description]
    """Each game's presets, options and pieces."""
    bots: list[str]
    greetings: list[str]


def catalogue() -> Catalogue:
    described = {name: cast(Description, describe(name)) for name in GAMES}
    return {"games": described, "bots": [*BOTS], "greetings": [*get_args(Greeting)]}


def described(game: str, rules: dict[str, object]) -> Description:
    preset, options = split_rules(game, rules)
    return cast(Description, describe(game, rules=preset, **options))
