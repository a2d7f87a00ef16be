"""The ASGI application of one server process."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from yanakoi.server import garbage
from yanakoi.server.http import errors, shortcut
from yanakoi.server.http.guard import Guard
from yanakoi.server.routes import LARGE_BODIES, ROUTERS
from yanakoi.server.services import Services
from yanakoi.server.settings import Settings
from yanakoi.server.tasks import Tasks

_ABOUT = """Play Koi-Koi and Yana Maki. The browser uses this API like any other client.

Make a table or join one to get a seat's token. Then read the table, and post a move with the version that it
answers. Errors are `{"error": code, "message": text}`.

**WebSocket** `/api/tables/{table}/live`. Send `{"token": "...", "since": 0}` first, or `{}` to watch. The
server sends `{"type": "state", "version", "view", "facts"}` at once and for each new version, with only the
events that this socket has not had. Add `"presence": true` to get `presence` and `greeting` messages too. A
`{"type": "ping"}` is answered by a `pong`. A refusal is an `error` message, then a close with the code 4000
plus the HTTP status.
"""


def create_app() -> ASGIApp:
    """Build the application from the environment's settings, on a database that is already prepared."""
    settings = Settings.from_environment()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = services = Services(settings)
        async with services.running():
            _tune_interpreter(services.tasks)
            yield

    app = FastAPI(
        title="yanakoi",
        version=version("yanakoi"),
        description=_ABOUT,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=errors.RESPONSES,
        lifespan=lifespan,
    )
    errors.install(app)
    for router in ROUTERS:
        app.include_router(router)
    return Guard(app, settings, LARGE_BODIES, shortcut.for_moves(app))


def _tune_interpreter(tasks: Tasks) -> None:
    # A database thread needs the GIL back after every statement, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)
    collector = garbage.Collector()
    collector.take_over()
    tasks.repeat(collector.step, garbage.EVERY_SECONDS)
