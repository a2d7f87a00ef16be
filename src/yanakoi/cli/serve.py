"""`yanakoi serve`, `yanakoi backup` and `yanakoi restore`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from yanakoi.cli.output import printable

Database = Annotated[
    str,
    typer.Option(
        envvar="YANAKOI_DATABASE",
        metavar="URL",
        show_default="a file in your data folder",
        help="sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def serve(
    host: Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 picks a free one.")] = 8000,
    database: Database = "",
    workers: Annotated[int, typer.Option(min=1, max=256, help="Server processes.")] = 1,
    public_url: Annotated[
        str,
        typer.Option(
            envvar="YANAKOI_PUBLIC_URL", metavar="URL", help="The address that players use, behind a proxy."
        ),
    ] = "",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    site: Annotated[
        str,
        typer.Option(
            envvar="YANAKOI_SITE",
            metavar="FOLDER",
            help="Serve the app that `yanakoi site` built, which also plays bots with no connection.",
        ),
    ] = "",
    members_only: Annotated[
        bool, typer.Option("--members-only", help="Let in only players, who join by `yanakoi club invite`.")
    ] = False,
) -> None:
    """Open the table in your browser, and host games for friends."""
    from yanakoi.server import serve

    os.environ.update(YANAKOI_DATABASE=database, YANAKOI_PUBLIC_URL=public_url, YANAKOI_SITE=site)
    if members_only:
        os.environ["YANAKOI_MEMBERS_ONLY"] = "1"
    serve.serve(host, port, workers, open_browser=not no_browser)


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write. It must not exist yet.")],
    database: Database = "",
    as_json: AsJson = False,
) -> None:
    """Copy the server's database into one file, also while it runs."""
    from yanakoi.server.storage import backup, engine

    source = engine.locate(database)
    _report(backup.back_up(source, file), engine.label(source), str(file), as_json)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or any SQLite database of yanakoi's.")],
    database: Database = "",
    as_json: AsJson = False,
) -> None:
    """Fill a new, empty database from a backup."""
    from yanakoi.server.storage import backup, engine

    target = engine.locate(database)
    _report(backup.copy(engine.file_url(file), target), str(file), engine.label(target), as_json)


def _report(rows: dict[str, int], source: str, target: str, as_json: bool) -> None:
    count = rows["tables"]
    if as_json:
        print(json.dumps({"from": source, "to": target, "tables": count, "rows": sum(rows.values())}))
    else:
        print(printable(f"Copied {count:,} table{'' if count == 1 else 's'} from {source} to {target}"))
