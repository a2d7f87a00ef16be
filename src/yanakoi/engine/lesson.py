"""The script of a guided first game, as the page gets it."""

from typing import NotRequired

from yanakoi.engine.compat import TypedDict


class LessonPage(TypedDict):
    """The text `lesson.<game>.<id>` of the catalogue, and what it points at on the board."""

    id: str
    pieces: NotRequired[list[str]]
    zones: NotRequired[list[str]]


class LessonStep(TypedDict):
    """Pages to read in order. The last asks for `move`, which is a move or the first words of several."""

    move: str
    pages: list[LessonPage]


class LessonScript(TypedDict):
    """One step for each move of the pupil's.

    Each of the pupil's events whose type is in `counted` stands for one move, so a view shows the step
    reached. One that is also in `asking` stands for a move still to be made, while it is the last event.
    """

    steps: list[LessonStep]
    counted: list[str]
    asking: list[str]
