"""Typing features that Python has from 3.13 on."""

import sys

if sys.version_info >= (3, 13):
    from typing import ReadOnly as ReadOnly
    from typing import TypedDict as TypedDict
    from typing import TypeVar as TypeVar
else:
    from typing_extensions import ReadOnly as ReadOnly
    from typing_extensions import TypedDict as TypedDict
    from typing_extensions import TypeVar as TypeVar
