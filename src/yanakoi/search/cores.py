"""How much of the machine this process may use."""

import os
import sys


def cores() -> int:
    if sys.platform == "emscripten":
        return 1  # Pyodide cannot start a thread
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
