"""SVG elements as strings, with presentation attributes only, as the page's security policy demands."""

import re
from dataclasses import dataclass

Value = str | float | None

_SHARED: dict[str, str] = {}


def num(value: float, places: int = 1) -> str:
    """A short decimal. Rounding twice hides the last-bit differences between platforms' sines."""
    text = f"{round(value, 6):.{places}f}".rstrip("0").rstrip(".")
    return "0" if text in ("", "-0") else text


def nums(*values: float) -> str:
    return " ".join(map(num, values)).replace(" -", "-")


def tag(name: str, *children: str, **attributes: Value) -> str:
    text = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else num(value, 2)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{text}>{''.join(children)}</{name}>" if children else f"<{name}{text}/>"


def shape(d: str, fill: str | None, edge: str | None = None, width: float = 1.3) -> str:
    """A filled path. Without `fill` it takes the colour of whatever places it."""
    return tag("path", d=d, fill=fill, stroke=edge, stroke_width=width if edge else None)


def line(d: str, colour: str, width: float = 1.3) -> str:
    return shape(d, "none", colour, width)


def disc(x: float, y: float, r: float, fill: str, edge: str | None = None, width: float = 1.3) -> str:
    return tag("circle", cx=x, cy=y, r=r, fill=fill, stroke=edge, stroke_width=width if edge else None)


def box(x: float, y: float, w: float, h: float, fill: str, radius: float | None = None, **more: Value) -> str:
    return tag("rect", x=x or None, y=y or None, width=w, height=h, rx=radius, fill=fill, **more)


def _transform(x: float, y: float, turn: float, size: float, flip: bool) -> str | None:
    move = f"translate({num(x)} {num(y)})" if x or y else ""
    rotate = f"rotate({num(turn)})" if turn else ""
    factors = f"{num(-size, 2)} {num(size, 2)}" if flip else num(size, 2)
    return move + rotate + (f"scale({factors})" if factors != "1" else "") or None


def group(
    *parts: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1, flip: bool = False
) -> str:
    return tag("g", *parts, transform=_transform(x, y, turn, size, flip))


@dataclass(frozen=True)
class Stamp:
    """A drawing stored once in a sprite, and printed wherever it is called for."""

    name: str

    def __call__(
        self,
        x: float = 0,
        y: float = 0,
        turn: float = 0,
        size: float = 1,
        fill: str | None = None,
        flip: bool = False,
    ) -> str:
        return tag("use", href=f"#{self.name}", transform=_transform(x, y, turn, size, flip), fill=fill)


def stamp(name: str, *parts: str) -> Stamp:
    _SHARED[name] = tag("g", *parts, id=name)
    return Stamp(name)


def symbol(name: str, width: int, height: int, *parts: str, **attributes: Value) -> str:
    return tag("symbol", *parts, id=name, viewBox=f"0 0 {width} {height}", **attributes)


def document(*parts: str, **attributes: Value) -> str:
    lines = (f"\n{part}" for part in parts)
    return tag("svg", *lines, "\n", xmlns="http://www.w3.org/2000/svg", **attributes) + "\n"


def sprite(symbols: list[str]) -> str:
    """The symbols, and the stamps that they use."""
    used: dict[str, str] = {}
    pending = list(symbols)
    while pending:
        for name in re.findall(r'href="#([^"]+)"', pending.pop()):
            if name not in used:
                used[name] = _SHARED[name]
                pending.append(used[name])
    return document("<defs>", *(used[name] for name in sorted(used)), "</defs>", *symbols)
