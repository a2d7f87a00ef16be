from yanakoi.games.stones.kernel import HAND, LED, OUTCOMES, SCORE
from yanakoi.games.stones.options import NAMES

from yanakoi.engine.jit import jitable
from yanakoi.engine.observation import labelled

VERSION = 1
ACTIONS = OUTCOMES
FIELDS = (labelled("hand", NAMES), labelled("led", NAMES))
ACTION_OF = {f"show {name}": stone for stone, name in enumerate(NAMES)}


@jitable
def observe(s, seat, out):
    for stone in range(OUTCOMES):
        out[stone] = s[HAND + seat] >> stone & 1
        out[OUTCOMES + stone] = s[LED] == stone


@jitable
def score(s, seat):
    return s[SCORE + seat]
