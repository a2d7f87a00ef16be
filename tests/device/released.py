"""What earlier versions stored and exported. These files are never rewritten."""

import json
from pathlib import Path

FOLDER = Path(__file__).with_name("samples")
EXPORT = (FOLDER / "export-1.json").read_text(encoding="utf-8")


def stored():
    """The shelves of format 1, which hold the games of `EXPORT`."""
    return json.loads((FOLDER / "storage-1.json").read_bytes())
