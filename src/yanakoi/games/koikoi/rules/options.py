"""Koi-Koi's presets and options."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from yanakoi.engine import options
from yanakoi.engine.errors import InvalidRules
from yanakoi.engine.options import Option
from yanakoi.games.koikoi.rules import cards, kernel, yaku
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.types import KoiKoiRules

PLAYERS = (2,)
OPTIONS = {
    "rounds": Option("int", min=1, max=12),
    "stacking": Option("choice", ("category", "all")),
    "calls": Option("choice", ("once", "unlimited")),
    "double_seven": Option("bool"),
    "double_after_call": Option("bool"),
    "exhausted": Option("choice", ("caller", "nobody", "dealer")),
    "dealer_points": Option("int", min=0, max=100),
    "lucky_hands": Option("choice", ("off", "win", "redeal")),
    "tsukifuda": Option("choice", ("any", "round")),
    "set_extras": Option("bool"),
    "after_no_winner": Option("choice", ("stays", "passes")),
    "values": Option("points", yaku.NAMES, min=0, max=100),
}
_WRITTEN: dict[str, Any] = {
    "rounds": 12,
    "stacking": "category",
    "calls": "once",
    "double_seven": True,
    "double_after_call": True,
    "exhausted": "caller",
    "dealer_points": 6,
    "lucky_hands": "off",
    "tsukifuda": "any",
    "set_extras": False,
    "after_no_winner": "stays",
    "values": {},
}
_JAPANESE = _WRITTEN | {"stacking": "all", "calls": "unlimited", "exhausted": "nobody", "lucky_hands": "win"}
_KOIKOI_AI = _JAPANESE | {"double_seven": False, "double_after_call": False}
_KOIKOI_AI |= {"rounds": 8, "exhausted": "dealer", "dealer_points": 1, "lucky_hands": "redeal"}


class _Preset(NamedTuple):
    options: dict[str, Any]
    values: tuple[int, ...]  # in the order of yaku.NAMES
    stake: int = 0  # each player's points at the start, where the loser pays and calls earn a bonus
    viewing_after_call: int = 0  # what the two viewings rise to, if they do


_PRESETS = {
    "standard": _Preset(_WRITTEN, (15, 10, 8, 6, 0, 0, 5, 1, 6, 6, 0, 1, 0, 1)),
    "extended": _Preset(_WRITTEN, (15, 8, 7, 6, 5, 5, 5, 1, 5, 5, 10, 1, 4, 1)),
    "japanese": _Preset(_JAPANESE, (10, 8, 7, 5, 5, 5, 5, 1, 5, 5, 0, 1, 0, 1)),
    "koikoi-ai": _Preset(_KOIKOI_AI, (10, 8, 7, 5, 1, 1, 5, 1, 5, 5, 10, 1, 0, 1), 30, 3),
}
PRESETS = {name: preset.options for name, preset in _PRESETS.items()}


def resolve(given: Mapping[str, Any]) -> KoiKoiRules:
    rules = cast(KoiKoiRules, options.resolve(PRESETS, OPTIONS, given))
    if rules["exhausted"] == "caller" and rules["calls"] != "once":
        raise InvalidRules(
            'exhausted "caller" needs calls "once": with unlimited calls both players may have called. '
            'Set exhausted to "nobody" or "dealer"'
        )
    for option in ("double_seven", "double_after_call"):
        if _PRESETS[rules["preset"]].stake and rules[option]:
            raise InvalidRules(
                f"{option} cannot be used with {rules['preset']}: that preset pays its own bonus for calls, "
                "and no rule says whether doubling comes before or after it"
            )
    return rules


def blank_state(rules: KoiKoiRules, players: int = 2) -> list[int]:
    """A state with these options, about to cut."""
    s, preset = [0] * st.SIZE, _PRESETS[rules["preset"]]
    s[st.ROUNDS] = rules["rounds"]
    s[st.STACK_ALL] = int(rules["stacking"] == "all")
    s[st.ONE_CALL] = int(rules["calls"] == "once")
    s[st.DOUBLE_SEVEN] = int(rules["double_seven"])
    s[st.DOUBLE_AFTER_CALL] = int(rules["double_after_call"])
    s[st.EXHAUSTED] = OPTIONS["exhausted"].choices.index(rules["exhausted"])
    s[st.DEALER_POINTS] = rules["dealer_points"]
    s[st.LUCKY_HANDS] = OPTIONS["lucky_hands"].choices.index(rules["lucky_hands"])
    s[st.ROUND_MONTH_ONLY] = int(rules["tsukifuda"] == "round")
    s[st.SET_EXTRAS] = int(rules["set_extras"])
    s[st.DEAL_PASSES] = int(rules["after_no_winner"] == "passes")
    s[st.STAKE] = preset.stake
    for index, name in enumerate(yaku.NAMES):
        s[st.VALUE + index] = rules["values"].get(name, preset.values[index])
    for slot, index in ((st.TSUKIMI_AFTER_CALL, yaku.TSUKIMI), (st.HANAMI_AFTER_CALL, yaku.HANAMI)):
        rises = preset.viewing_after_call and yaku.NAMES[index] not in rules["values"]
        s[slot] = preset.viewing_after_call if rises else s[st.VALUE + index]
    kernel.start(s)
    return s


def describe(rules: KoiKoiRules) -> dict[str, Any]:
    s = blank_state(rules)
    after_call = {yaku.TSUKIMI: st.TSUKIMI_AFTER_CALL, yaku.HANAMI: st.HANAMI_AFTER_CALL}
    growing = {yaku.TANE, yaku.TANZAKU, yaku.KASU}
    if rules["set_extras"]:
        growing |= {yaku.INOSHIKACHO, yaku.AKATAN, yaku.AOTAN, yaku.BOTH_TAN}
    ribbons = {"poetry": cards.POETRY, "blue": cards.BLUE, "red": cards.RIBBONS}
    return {
        "stake": s[st.STAKE],
        "lucky_points": yaku.LUCKY_POINTS,
        "hand_size": st.HAND_SIZE,
        "field_size": st.HAND_SIZE,
        "pieces": [
            {
                "id": name,
                "month": card // 4 + 1,
                "kind": next(kind for kind, members in cards.KINDS.items() if members >> card & 1),
                "ribbon": next((colour for colour, members in ribbons.items() if members >> card & 1), None),
                "value": cards.face_value(card),
            }
            for card, name in enumerate(cards.NAMES)
        ],
        "yaku": [
            {
                "id": name,
                "points": s[st.VALUE + index],
                "after_call": s[after_call.get(index, st.VALUE + index)],
                "category": yaku.CATEGORIES[index],
                "need": yaku.NEEDS[index],
                "cards": cards.names(yaku.CARDS[index]),
                "extra": index in growing,
            }
            for index, name in enumerate(yaku.NAMES)
        ],
    }
