"""A language is a folder of `web/locales/`: `language.json` names it, and each other file is a part."""

import json
import math
from pathlib import Path
from typing import TypeAlias, TypedDict

LOCALES = Path(__file__).parents[1] / "web" / "locales"
_ABOUT = "language.json"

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
    """A language's entries, by part and key."""
    files = sorted((LOCALES / language).glob("*.json"))
    return {path.stem: json.loads(path.read_bytes()) for path in files if path.name != _ABOUT}
