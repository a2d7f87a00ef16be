"""Bots and tasks that worker processes import."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import yanakoi


def command(*arguments, **options):
    line = [sys.executable, "-m", "yanakoi", *map(str, arguments)]
    options.setdefault("cwd", Path(__file__).parents[2])
    return subprocess.run(line, capture_output=True, text=True, check=False, **options)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def die_once(marker):
    try:
        Path(marker).touch(exist_ok=False)
    except FileExistsError:
        return
    die()


def square(number):
    return number * number


def square_but_die_once(task):
    number, folder = task
    if number % 10 == 3:
        die_once(folder / str(number))
    return number * number


def always_die(_):
    die()


def pid_after_a_while(seconds):
    time.sleep(seconds)
    return os.getpid()


def refuse_three(number):
    if number == 3:
        raise KeyError(number)
    return number


class Raises:
    def choose(self, view):
        if len(view["hand"]) < 7:
            raise RuntimeError("out of \x1b[31mideas")
        return view["legal_moves"][0]


class Cheats:
    def choose(self, view):
        return "win"


class Exits:
    def choose(self, view):
        sys.exit(0)


class Crashes:
    def choose(self, view):
        die()


class Chatty:
    def choose(self, view):
        print("thinking")
        assert len(view["events"]) == view["event_count"] > 0
        return view["legal_moves"][0]


class Mortal:
    """Plays as `random` does, but kills one worker, and notes each Ray node that it plays on."""

    def __init__(self, folder, seed=None):
        self._folder, self._bot = Path(folder), yanakoi.bot("random", seed)

    def choose(self, view):
        die_once(self._folder / "killed")
        if ray := sys.modules.get("ray"):
            (self._folder / f"node-{ray.get_runtime_context().get_node_id()}").touch()
            deadline = time.monotonic() + 120
            while len(list(self._folder.glob("node-*"))) < 2 and time.monotonic() < deadline:
                time.sleep(0.05)  # or one quick node could play every game
        return self._bot.choose(view)
