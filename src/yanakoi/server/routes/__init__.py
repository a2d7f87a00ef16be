"""The routes. A module with a `router` is served once it is listed here."""

from yanakoi.engine.parsing import MOST_BYTES
from yanakoi.server.routes import (
    advice,
    api_page,
    catalogue,
    health,
    learning,
    live,
    lobby,
    play,
    records,
    static,
    statistics,
)

# Matched in order, so the busiest come first.
ROUTERS = [
    play.router,
    live.router,
    lobby.router,
    catalogue.router,
    learning.router,
    records.router,
    statistics.router,
    advice.router,
    health.router,
    api_page.router,
    static.router,
]

# Paths that take more than the usual body, with their limits in bytes.
LARGE_BODIES: dict[str, int] = {"/api/records": MOST_BYTES}
