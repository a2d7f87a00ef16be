"""What local workers and a cluster share: how far ahead they work, and when they give a task up."""

from typing import TypeVar

from yanakoi.engine.errors import InputError

Task = TypeVar("Task")
Result = TypeVar("Result")

RETRIES = 3
# Tasks handed out for each worker. Results come in order, so a slow task must not leave the others idle.
AHEAD = 8


class WorkerLost(InputError):
    """One task outlived every worker that it was given to, so the task itself must be the cause."""

    def __init__(self, advice: str) -> None:
        super().__init__(f"workers died {RETRIES + 1} times over one task. {advice}")
