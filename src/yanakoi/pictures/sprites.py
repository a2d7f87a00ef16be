"""Takes the symbols that a picture needs out of a game's sprite, which is the one that the page uses."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files


def definitions(game: str, symbols: Iterable[str]) -> str:
    """These symbols and all that they use. Ids get the game's name, as one page may show two games."""
    sprite, waiting, found = _sprite(game), list(symbols), set[str]()
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += re.findall(r'href="#([^"]+)"', sprite[name])
    return re.sub(r'( id="|href="#)', rf"\1{game}-", "".join(sprite[name] for name in sorted(found)))


@cache
def _sprite(game: str) -> dict[str, str]:
    """`tools/art` writes each definition on a line of its own."""
    text = (files("yanakoi") / "web" / "games" / game / "sprite.svg").read_text(encoding="utf-8")
    return {found[1]: found[0] for found in re.finditer(r'^<\w+ id="([^"]+)".*', text, re.MULTILINE)}
