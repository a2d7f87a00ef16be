"""Writes the app as static files, which play in a browser with no server."""
