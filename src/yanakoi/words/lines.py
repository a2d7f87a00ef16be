"""Text in styles, as plain data that Rich's `Text.assemble` takes."""

from collections.abc import Iterable
from typing import TypeAlias

Span: TypeAlias = tuple[str, str]  # a text, and its style in Rich's words


class Line:
    """
    >>> Line("Ana ", Line("wins", style="bold")).spans
    (('Ana ', ''), ('wins', 'bold'))
    """

    def __init__(self, *parts: "str | Line", style: str = "") -> None:
        spans = (span for part in parts for span in ([(part, "")] if isinstance(part, str) else part.spans))
        self.spans: tuple[Span, ...] = tuple((text, f"{style} {own}".strip()) for text, own in spans if text)

    def __str__(self) -> str:
        return "".join(text for text, _ in self.spans)

    def marking(self, word: str, style: str) -> "Line":
        """The same line, with this word in a style where it starts a span."""
        return Line(
            *(
                Line(Line(word, style=style), text.removeprefix(word), style=own)
                if text.startswith(word)
                else Line(text, style=own)
                for text, own in self.spans
            )
        )


Row: TypeAlias = tuple[str, str | Line]  # a label, and what stands beside it


def joined(between: str, parts: Iterable[str | Line]) -> Line:
    return Line(*[each for part in parts for each in (between, part)][1:])


def listed(parts: Iterable[str | Line], last_word: str = "and") -> Line:
    """
    >>> print(listed("abc", "or"))
    a, b or c
    """
    items = list(parts)
    return Line(joined(", ", items[:-1]), f" {last_word} ", items[-1]) if len(items) > 1 else Line(*items)
