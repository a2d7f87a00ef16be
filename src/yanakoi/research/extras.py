"""Says how to install a library that only research needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from yanakoi.engine.errors import InputError


class MissingExtra(InputError, ImportError):
    """An optional library is not installed. The message names the command that installs it."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'this needs {error.name}, which is not installed. Run pip install ".[{extra}]" '
            "in a clone of yanakoi"
        ) from error
