"""What a Koi-Koi seat may see, and the way back from a view to a state."""

from collections.abc import Mapping
from typing import Any

from yanakoi._jit import popcount
from yanakoi.games.koikoi import _sheet as sheet
from yanakoi.games.koikoi import _state as st
from yanakoi.games.koikoi._cards import DECK, INDEX, NAMES, month_of, named, names
from yanakoi.games.koikoi._rules import blank_state

_MEMORY = {"discarded": st.DISCARDED, "passed": st.PASSED, "declined": st.DECLINED}
_SEATS = (0, 1)


def face_up(s: list[int]) -> dict[str, Any]:
    """The keys that a view and a position share."""
    return {
        "round": s[st.ROUND],
        "dealer": s[st.DEALER],
        "phase": st.PHASE_NAMES[s[st.PHASE]],
        "field": names(s[st.FIELD]),
        "captured": [names(s[st.CAPTURED + seat]) for seat in _SEATS],
        "pending": None if s[st.PENDING] == st.NONE else NAMES[s[st.PENDING]],
        "calls": s[st.CALLS : st.CALLS + 2],
        "called_at": s[st.CALLED_AT : st.CALLED_AT + 2],
    }


def seen_by_all(s: list[int]) -> dict[str, Any]:
    held = [sheet.held(s, each) for each in _SEATS]
    return face_up(s) | {
        "hand_counts": [popcount(s[st.HAND + each]) for each in _SEATS],
        "pile_count": popcount(s[st.PILE]),
        "yaku": held,
        "progress": [sheet.progress(s, each, held[each]) for each in _SEATS],
        "stop": sheet.stopping(s, s[st.TO_MOVE]) if s[st.PHASE] == st.DECIDE else None,
        "memory": {key: [names(s[slot]), names(s[slot + 1])] for key, slot in _MEMORY.items()},
    }


def seen_by(s: list[int], seat: int | None) -> dict[str, Any]:
    hand = [] if seat is None else names(s[st.HAND + seat])
    landing = hand if s[st.PENDING] == st.NONE else [*hand, NAMES[s[st.PENDING]]]
    return {"hand": hand, "matches": {card: names(s[st.FIELD] & month_of(INDEX[card])) for card in landing}}


def state_from(view: Mapping[str, Any]) -> list[int]:
    """A state that gives this view of the seat to move. Hidden cards lie in index order, to be redealt."""
    s, seat = blank_state(view["rules"]), view["seat"]
    s[st.PHASE], s[st.TO_MOVE] = st.PHASE_NAMES.index(view["phase"]), view["to_move"]
    s[st.ROUND], s[st.DEALER] = view["round"], view["dealer"]
    s[st.FIELD], s[st.HAND + seat] = named(view["field"]), named(view["hand"])
    hidden = DECK ^ s[st.FIELD] ^ s[st.HAND + seat]
    if view["pending"]:
        s[st.PENDING] = INDEX[view["pending"]]
        hidden ^= 1 << s[st.PENDING]
    for each in _SEATS:
        s[st.CAPTURED + each] = s[st.HELD_AT_CALL + each] = named(view["captured"][each])
        s[st.CALLS + each], s[st.CALLED_AT + each] = view["calls"][each], view["called_at"][each]
        s[st.SCORE + each] = view["scores"][each]
        hidden ^= s[st.CAPTURED + each]
        for key, slot in _MEMORY.items():
            s[slot + each] = named(view["memory"][key][each])
    s[st.HAND + 1 - seat] = named(names(hidden)[: view["hand_counts"][1 - seat]])
    s[st.PILE] = hidden ^ s[st.HAND + 1 - seat]
    return s
