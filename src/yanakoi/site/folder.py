"""Puts a site in its folder, whole or not at all, and never over anything else."""

import json
import tempfile
from pathlib import Path

from yanakoi.engine.errors import InputError
from yanakoi.site.runtime import Files, write_folder

LISTING = "site.json"
# What a file manager leaves in a folder that it has shown.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def check_replaceable(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise InputError(f"{out} is a file. Name a folder for the site")
    own = _listed(out)
    folders = {parent for path in own for parent in path.parents}
    for path in out.rglob("*"):
        if path.relative_to(out) not in (folders if path.is_dir() else own) and path.name not in _LITTER:
            raise InputError(
                f"{out} holds {path.relative_to(out)}, which is no part of an earlier site, so nothing was "
                "written. Name a new or empty folder"
            )


def replace(out: Path, files: Files) -> None:
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        write_folder(new, files)
        check_replaceable(out)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def _listed(out: Path) -> set[Path]:
    """The files of the site that is in this folder, if one is."""
    try:
        listing = json.loads((out / LISTING).read_bytes())
        return {*map(Path, [LISTING, *listing["files"]])} if listing["yanakoi"] else set()
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return set()
