"""Gets the compiled search ready ahead of the first move."""

import threading

_ready = threading.Event()
_working = threading.Lock()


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
