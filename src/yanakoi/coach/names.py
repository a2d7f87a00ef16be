"""English names, for sentences and the terminal."""

from collections.abc import Iterable

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
YAKU = {
    "goko": "five lights",
    "shiko": "four lights",
    "ame-shiko": "rainy four lights",
    "sanko": "three lights",
    "tsukimi": "moon viewing",
    "hanami": "blossom viewing",
    "inoshikacho": "boar-deer-butterflies",
    "tane": "animals",
    "akatan": "poetry ribbons",
    "aotan": "blue ribbons",
    "akatan-aotan": "poetry and blue ribbons",
    "tanzaku": "ribbons",
    "tsukifuda": "a whole month",
    "kasu": "plains",
    "teshi": "four of a month in hand",
    "kuttsuki": "four pairs in hand",
}


def listed(items: Iterable[object], last_word: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_word} {last}" if others else last
