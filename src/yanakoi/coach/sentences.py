"""The facts in English. The browser has its own wording, in four languages."""

from string import Formatter
from typing import Any

from yanakoi.coach.names import MONTHS, YAKU, listed
from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.reasons import Reason

# "{count:card|cards}" picks a form by the number.
SENTENCES = {
    "only-move": "It is the only legal move.",
    "completes": "It makes {yaku}, worth {points} {points:point|points}.",
    "raises": "It raises {yaku} to {points} points.",
    "denies": "It takes {card}, with which your opponent would score {yaku}.",
    "one-away": "It brings you within one card of {yaku}: {count} {count:card|cards} left would do.",
    "blocks": "It puts {yaku} out of your opponent's reach.",
    "advances": "It brings you to {have} of the {need} cards for {yaku}.",
    "sweeps": "It captures all four cards of {month}.",
    "contested": "It secures {card}, which {count} unseen {count:card|cards} could also take.",
    "captures": "It captures {cards} with {card}.",
    "can-wait": "No card of {month} is unseen, so your opponent could not have taken this capture from you.",
    "safe-discard": "It is safe: no card of {month} is unseen, so your opponent cannot take it.",
    "keeps-partner": "You keep {card}, which can capture it later.",
    "saves-capture": "{card} can wait on the field: no unseen card can take it, and you can.",
    "no-match": "No card in your hand matches the field.",
    "cheap-discard": "It gives up only a plain.",
    "discards": "It leaves {card} on the field, and keeps the rest of your hand.",
    "exposes": "It lays out {card}, with which your opponent would score {yaku}.",
    "leaves-threat": "It leaves {card} on the field, with which your opponent would score {yaku}.",
    "offers": "It lays out {card}, which {count} unseen {count:card|cards} could take.",
    "passes-up": "It leaves {card}, which you could have captured and an unseen card can take.",
    "stop-wins": "Stopping wins the match, {mine} to {theirs}.",
    "stop-loses": "Stopping loses the match, {mine} to {theirs}.",
    "stop-ties": "Stopping only ties the match, {mine} to {theirs}.",
    "stop-pays": "Stopping pays {points} {points:point|points} for certain.",
    "stop-leads": "Stopping leaves you ahead, {mine} to {theirs}, with {count} {count:round|rounds} left.",
    "stop-trails": "Stopping leaves you behind, {mine} to {theirs}, with {count} {count:round|rounds} left.",
    "sure-out": "Capturing {match} with {card} would raise your points, and no unseen card can take it.",
    "out-in-hand": "Capturing {match} with {card} would raise your points, if it is still on the field.",
    "no-threat": "No single capture can raise your opponent's points.",
    "outs": "{count} uncaptured {count:card would|cards would each} raise your points.",
    "reach-seven": "One more card can bring you to 7 points or more, which are doubled.",
    "call-keeps": "After a call you still score {points} {points:point|points} if the hands run out.",
    "plays-on": "You have {count} {count:card|cards} left to play.",
    "threat": "Your opponent is one card from scoring {yaku}.",
    "no-outs": "No single card would raise your points.",
    "call-doubles": "After a call, a win by your opponent is doubled.",
    "calls": "You hold a yana maki: calling it wins the game.",
    "finishes": "It can leave you holding exactly the five tiles of a yana maki.",
    "run": "With it, this turn's run can reach {count} tiles.",
    "no-run": "You have no run, and a change still lays two tiles.",
    "followers": "You keep {count} plain {count:tile|tiles} for the other rungs of {mode}.",
    "no-followers": "You keep no plain tile for the other rungs of {mode}.",
    "sets-mode": "It opens {mode} from {top}.",
    "next-lacks": "It leaves {top} on top, and play has proved that the next player holds no {numbers}.",
    "next-few": "It leaves {top} on top, for which the next player can have {count} plain "
    "{count:tile|tiles} at most.",
    "next-holds": "It leaves {top} on top, and the next player is known to hold {tile}, which fits.",
    "second-copy": "You hold a second {tile}, so this one is spare.",
    "outside-set": "{tile} is no part of your best set.",
    "shrinks-set": "It gives up {tile}, though no set of yours is larger than {culture}.",
    "bridges": "The wild stands for {number}, for which you have no plain tile.",
    "keeps-wilds": "It spends no wild.",
    "can-shed": "If you then draw nothing, it can bring your distance to {distance} before any steal.",
    "stops-short": "Another move could lay {count} more {count:tile|tiles} this turn.",
    "must-draw": "You can lay no tile, so you must draw.",
    "looks-for": "{count} unseen {count:tile would|tiles would each} add a piece to your five.",
    "cycles": "It draws {count} new {count:tile|tiles} in place of those you laid.",
    "needs-none": "You hold all five pieces, so any new tile is one more to shed.",
    "victim-holds": "The player on your left is known to hold {tile}, which you need.",
    "lacks-pieces": "You still lack {count} of the five pieces, and only new tiles can bring more.",
    "robs": "It picks blind from a hand of {count} {count:tile|tiles}.",
    "holds-five": "It keeps your yana maki, to call on your next turn.",
    "limit-near": "You have {count} {count:turn|turns} left, counting this; then the least distance wins.",
    "takes-none": "It takes no tile, which keeps your distance at {distance} for now.",
}


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return format_spec.split("|")[value != 1] if format_spec else str(value)


def sentence(reason: Reason) -> str:
    """One fact as an English sentence. Raises ValueError for a code that this release does not know."""
    if reason.get("code") not in SENTENCES:
        raise InputError(f"there is no reason with the code {quote(reason.get('code'))}")
    words = {key: _word(key, value) for key, value in reason.items()}
    text = _Wording().format(SENTENCES[reason["code"]], **words)
    return f"{text[:-1]} (taking {reason['take']})." if "take" in reason else text


def _word(key: str, value: Any) -> Any:
    if key == "yaku":
        return YAKU[value]
    if key == "month":
        return MONTHS[value - 1]
    return listed(value, "and" if key == "cards" else "or") if isinstance(value, list) else value
