"""The guided first games."""

from yanakoi.engine.lesson import LessonScript
from yanakoi.games import Game
from yanakoi.games.registry import spec_of

OPPONENT = "greedy"


def lesson(name: str) -> Game:
    """The lesson's game, before the pupil's first move."""
    return spec_of(name).lesson().first_game()


def script(name: str) -> LessonScript:
    return spec_of(name).lesson().SCRIPT
