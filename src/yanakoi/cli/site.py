"""`yanakoi site`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from yanakoi.cli.output import printable


def site(
    out: Annotated[Path, typer.Argument(help="The folder to write: new, empty, or an earlier site.")],
) -> None:
    """Write the app as static files, which play in a browser with no server."""
    from yanakoi.site import building

    building.build(out, lambda step: print(step, file=sys.stderr))
    print(printable(f"Wrote the site to {out}"))
