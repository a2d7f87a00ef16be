"""Reads a safetensors file. The format's own library cannot be had in a browser."""

import json
import math
import struct
from pathlib import Path

_CODES = {"F16": "e", "F32": "f", "F64": "d"}
_LONGEST_HEADER = 1 << 20


class Tensors:
    """A file's tensors. Only the header is read until `values` is called."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            try:
                self._header = json.loads(file.read(min(length, _LONGEST_HEADER)))
                self._header.pop("__metadata__", None)
                self.shapes = {name: tuple(entry["shape"]) for name, entry in self._header.items()}
            except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
                raise ValueError("it is not a safetensors file") from None
        self._start = 8 + length

    def values(self, name: str) -> tuple[float, ...]:
        """A tensor's numbers, row after row."""
        entry = self._header[name]
        if (kind := str(entry.get("dtype"))) not in _CODES:
            raise ValueError(f"{name} is not of a type that can be read: {', '.join(_CODES)}")
        try:
            layout = struct.Struct(f"<{math.prod(self.shapes[name])}{_CODES[kind]}")
            begin, end = entry["data_offsets"]
            with self._path.open("rb") as file:
                file.seek(self._start + begin)
                return layout.unpack(
                    file.read(layout.size if begin >= 0 and end - begin == layout.size else 0)
                )
        except (KeyError, OverflowError, TypeError, ValueError, struct.error):
            raise ValueError(f"{name} is damaged or cut short") from None
