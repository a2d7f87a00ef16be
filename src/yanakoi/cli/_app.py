"""Gathers the subcommands, and turns bad input into one line and exit status 2."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from yanakoi._errors import InputError
from yanakoi.cli import _arena, _bench, _connect, _import, _play, _replay, _review, _serve, _train
from yanakoi.cli._output import OutputLost, guarded_output, printable

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(_serve.serve)
app.command()(_play.play)
app.command()(_serve.backup)
app.command()(_serve.restore)
app.command()(_connect.connect)
app.command()(_arena.arena)
app.command()(_bench.bench)
app.command()(_train.train)
app.command("import")(_import.import_games)
app.command()(_replay.replay)
app.command()(_review.review)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"yanakoi {version('yanakoi')}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Play, learn and study Koi-Koi and Yana Maki."""


def main() -> None:
    """Run the command line."""
    try:
        with guarded_output():
            app(prog_name="yanakoi")
    except (InputError, OutputLost) as error:
        if isinstance(error, OutputLost) and error.reader_left:
            sys.exit(1)  # as with `| head`, which wanted no more
        print(f"yanakoi: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
