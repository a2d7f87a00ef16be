"""The layout under any house rule: `observation.py`'s numbers in their places, and then more."""

from dataclasses import replace

from yanakoi.engine.jit import Ints, jitable
from yanakoi.engine.observation import Field, Floats, offsets
from yanakoi.games.koikoi.research import observation
from yanakoi.games.koikoi.research.observation import ACTIONS as ACTIONS
from yanakoi.games.koikoi.research.observation import score as score
from yanakoi.games.koikoi.rules import kernel
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.moves import ACTION_OF as ACTION_OF

VERSION = 2
_MOST_STAKE = 999
_HOUSE_RULES = (*range(st.SAKE_CUP, st.VALUE), st.CALL_BONUS)
FIELDS = (
    *(replace(field, high=_MOST_STAKE) if field.name == "options" else field for field in observation.FIELDS),
    Field("dealt_lights", 1, 5),
    Field("house_rules", len(_HOUSE_RULES), _MOST_STAKE),
)
_AT = offsets(FIELDS)
_LIGHTS, _RULES = _AT["dealt_lights"], _AT["house_rules"]


def is_needed(s: list[int]) -> bool:
    """The first layout knows one stake, which comes with the call bonus."""
    usual_stake = (s[st.STAKE], s[st.CALL_BONUS]) in ((0, 0), (30, 1))
    return not usual_stake or kernel.has_house_rules(s)


@jitable
def observe(s: Ints, seat: int, out: Floats) -> None:
    observation.observe(s, seat, out)
    out[_LIGHTS] = s[st.DEALT_LIGHTS]
    for option in range(len(_HOUSE_RULES)):
        out[_RULES + option] = s[_HOUSE_RULES[option]]
