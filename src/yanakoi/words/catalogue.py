"""A language is a folder of `web/locales/`: `language.json` names it, and each other file is a part."""

import json
import math
from functools import cache
from pathlib import Path
from typing import TypeAlias, TypedDict

WEB = Path(__file__).parents[1] / "web"
LOCALES = WEB / "locales"
_ABOUT, _TERMINAL = "language.json", "terminal.json"
_TYPEWRITER = str.maketrans({"’": "'", "“": None, "”": None})

# A text, or one text for each of the language's plural forms.
Entry: TypeAlias = str | dict[str, str]


class Language(TypedDict):
    code: str
    name: str


def languages() -> list[Language]:
    """The content of `locales/index.json`: the languages that have a `place`, in order, then the rest."""
    found = {path.parent.name: json.loads(path.read_bytes()) for path in LOCALES.glob(f"*/{_ABOUT}")}
    codes = sorted(found, key=lambda code: (found[code].get("place", math.inf), code))
    return [{"code": code, "name": found[code]["name"]} for code in codes]


def parts(language: str) -> dict[str, dict[str, Entry]]:
    """The page's entries in a language, by part and key."""
    files = sorted((LOCALES / language).glob("*.json"))
    return {
        each.stem: json.loads(each.read_bytes()) for each in files if each.name not in (_ABOUT, _TERMINAL)
    }


def entries(language: str) -> dict[str, Entry]:
    return {key: entry for part in parts(language).values() for key, entry in part.items()}


def terminal_entries() -> dict[str, Entry]:
    """What only the terminal says, under `terminal.`, and the page's keys that it words in its own way."""
    found: dict[str, Entry] = json.loads((LOCALES / "en" / _TERMINAL).read_bytes())
    return found


@cache
def plain_english() -> dict[str, Entry]:
    """The words of the terminal and the library: the page's, without curly quotes, under the terminal's own.

    A key such as `mode.*` rewords all that it matches, as its `{id}` or as the page's text in `{lower}` case.
    """
    words = {key: _typed(entry) for key, entry in entries("en").items()}
    for key, entry in terminal_entries().items():
        if key.endswith(".*"):
            prefix = key.removesuffix("*")
            for each in [each for each in words if each.startswith(prefix)]:
                words[each] = str(entry).format(id=each.removeprefix(prefix), lower=str(words[each]).lower())
        else:
            words[key] = entry
    return words


def _typed(entry: Entry) -> Entry:
    if isinstance(entry, str):
        return entry.translate(_TYPEWRITER)
    return {form: text.translate(_TYPEWRITER) for form, text in entry.items()}
