"""Draws everything in the web table's art folder. `python -m tools.art` rebuilds it."""
