"""Finds the game files in a folder."""

from collections.abc import Iterator
from pathlib import Path


def game_files(paths: list[Path]) -> Iterator[tuple[Path, str | None]]:
    """Each file to read, or a path and what is wrong with it."""
    for path in paths:
        try:
            found = [each for each in path.iterdir() if _is_game(each)] if path.is_dir() else [path]
        except OSError as error:
            yield path, error.strerror
            continue
        if not found:
            yield path, "the folder holds no .json file"
        yield from ((each, None) for each in sorted(found))


def _is_game(path: Path) -> bool:
    # macOS leaves a ._ twin beside every file that it copies to another kind of disk.
    return path.suffix.lower() == ".json" and not path.name.startswith("._") and not path.is_dir()
