"""Gets the compiled search ready ahead of the first move."""

import importlib
import subprocess
import sys
import threading

_ready = threading.Event()
_working = threading.Lock()
# It ends with its parent, whose death closes the pipe.
_COMPILER = """
import os, threading, yanakoi
threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
yanakoi.bots.warm_up()
"""


def is_warm() -> bool:
    """Whether `warm_up` has finished in this process."""
    return _ready.is_set()


def warm_up() -> None:
    """Compile the search for both games, or load it from the cache. Only the first call takes any time."""
    from yanakoi.bots._levels import Expert, Net
    from yanakoi.games import GAMES, new_game

    with _working:
        for name in () if is_warm() else GAMES:
            game = new_game(name, seed=0)
            Expert(0, iterations=1).analyse(view := game.view(game.to_move))
            Net().choose(view)
        _ready.set()


def warm_up_lightly() -> None:
    """`warm_up`, leaving any compiling to a passing process: the compiler never gives its 250 MB back."""
    from yanakoi._compile import cache_has_gaps
    from yanakoi.games import GAMES

    for name in GAMES:
        importlib.import_module(f"yanakoi.bots._{name}._question")
    if cache_has_gaps():
        with subprocess.Popen([sys.executable, "-P", "-c", _COMPILER], stdin=subprocess.PIPE) as compiler:
            compiler.wait()
    warm_up()
