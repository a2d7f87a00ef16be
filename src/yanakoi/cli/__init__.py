"""The `yanakoi` command. Each subcommand is a module here, and imports its heavy parts only when it runs."""

from yanakoi.cli.app import main

__all__ = ["main"]
