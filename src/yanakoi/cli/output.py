"""Terminal output that every subcommand shares."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, TypeVar, cast

T = TypeVar("T")
_PLAIN_SIGNS = {"×": "x", "…": "."}


class OutputLost(BaseException):
    """Standard output takes no more. Like Ctrl-C, it passes the handlers meant for other errors."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"cannot write the output: {cause.strerror or cause}")
        self.reader_left = isinstance(cause, BrokenPipeError)


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)


@contextmanager
def guarded_output() -> Iterator[None]:
    """Let any text be printed in any encoding, and raise OutputLost, once, if it cannot be written."""
    if not isinstance(sys.stdout, io.TextIOWrapper):
        yield
        return
    codecs.register_error("yanakoi", _spelt_out)
    sys.stdout.reconfigure(errors="yanakoi")
    with redirect_stdout(cast(TextIO, _Guarded(sys.stdout))):
        try:
            yield
        finally:
            sys.stdout.flush()


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(c) or ascii(c)[1:-1] for c in lacking), error.end


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        return self._try(lambda: self._stream.write(text))

    def flush(self) -> None:
        self._try(self._stream.flush)

    def _try(self, writing: Callable[[], T]) -> T:
        try:
            return writing()
        except OSError as error:
            # What is still buffered would fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise OutputLost(error) from None
