"""Gets the compiled search ready ahead of the first move."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

from yanakoi.bots.levels import Expert, Net, search_is_ready
from yanakoi.games.registry import SPECS, new_game

_working = threading.Lock()
_COMPILER = "import sys; from yanakoi.bots.warming import _compile_for; _compile_for(int(sys.argv[1]))"
_WATCH_SECONDS = 0.2
SEARCHED = [name for name, spec in SPECS.items() if spec.has("search_bots")]


def is_warm() -> bool:
    """Whether `warm_up` has finished in this process."""
    return search_is_ready.is_set()


def warm_up() -> None:
    """Compile the search for every game, or load it from the cache. Only the first call takes any time."""
    with _working:
        for name in () if is_warm() else SEARCHED:
            exercise(name)
        search_is_ready.set()


def exercise(name: str) -> None:
    """Call every entry point of a game's search."""
    game = new_game(name, seed=0)
    Expert(0, iterations=1).analyse(view := game.view(game.to_move))
    Net().choose(view)


def warm_up_lightly() -> None:
    """`warm_up`, leaving any compiling to a passing process: the compiler never gives its 250 MB back."""
    from yanakoi.search.compiling import cache_has_gaps

    for name in SEARCHED:
        SPECS[name].search_bots()  # declares the compiled functions that the cache must hold
    if cache_has_gaps():
        subprocess.run([sys.executable, "-P", "-c", _COMPILER, str(os.getpid())], stdin=subprocess.DEVNULL)
    warm_up()


def _compile_for(parent: int) -> None:
    """Fill the cache, unless that process ends first."""
    import psutil

    # Not by reading a pipe on stdin: on Windows, NumPy's import waits behind such a read (numpy issue 24290).
    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_WATCH_SECONDS)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    warm_up()
