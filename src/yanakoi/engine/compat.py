"""Typing features that Python has from 3.13 on."""

import sys

if sys.version_info >= (3, 13):
    from typing import ReadOnly, TypedDict, TypeVar
else:
    from typing_extensions import ReadOnly, TypedDict, TypeVar

__all__ = ["ReadOnly", "TypeVar", "TypedDict"]
