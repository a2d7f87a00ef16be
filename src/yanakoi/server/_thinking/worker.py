"""The thinking process: runs the functions that its server sends, at a low priority.

It is a process, not a thread, because Numba's compiler holds the GIL for many seconds, and because a
low-priority thread that is descheduled while it holds the GIL would stall every table.
"""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, BinaryIO

import yanakoi
from yanakoi._cores import cores
from yanakoi._errors import InputError
from yanakoi.bots._warm import warm_up_lightly

READY = -1


def choose(name: str, view: dict[str, Any], seconds: float, threads: int) -> str:
    """A bot's move, without waiting for the compiler."""
    return yanakoi.bot(name, seconds=seconds, threads=threads, wait=False).choose(view)


def _yield_to_bots() -> None:
    if sys.platform == "linux":  # only there is a priority the thread's own
        os.nice(19)


def _serve(requests: BinaryIO, answers: BinaryIO) -> None:
    sending = threading.Lock()

    def answer(number: int, failed: bool, result: object) -> None:
        message = pickle.dumps((number, failed, result))
        with sending:
            answers.write(message)
            answers.flush()

    def run(number: int, call: bytes) -> None:
        try:
            work: Callable[[], object] = pickle.loads(call)
            answer(number, False, work())
        except InputError as error:
            answer(number, True, error)
        except Exception:
            answer(number, True, RuntimeError(traceback.format_exc()))

    # Searches end by the clock, so spare threads keep the tables' pace when the cores are short.
    turns = ThreadPoolExecutor(4 * cores())
    background = ThreadPoolExecutor(cores(), initializer=_yield_to_bots)
    answer(READY, False, None)
    threading.Thread(target=warm_up_lightly, daemon=True).start()
    while True:
        number, urgent, call = pickle.load(requests)
        (turns if urgent else background).submit(run, number, call)


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not land among the answers
    try:
        _serve(sys.stdin.buffer, answers)
    except (EOFError, OSError, pickle.UnpicklingError):
        os._exit(0)  # the server is gone, and no search or compilation is worth finishing
