"""Takes a well-formed move straight to its handler.

Moves are nearly all of a busy server's requests, and FastAPI's routing and dependencies cost as much as
playing one. Anything unusual goes the ordinary way, which also gives the errors their wording.
"""

import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import FastAPI, Response
from pydantic import ValidationError
from starlette.types import Scope

from yanakoi.engine.errors import InputError
from yanakoi.server.http.errors import refusal_for, respond
from yanakoi.server.refusal import Refusal
from yanakoi.server.routes import play

Shortcut = Callable[[Scope, dict[bytes, bytes], bytes], Awaitable[Response | None]]

_PATH = re.compile(r"/api/tables/(\w+)/moves")
_QUERY = re.compile(rb"(?:since=(\d{1,9}))?")
_TOKEN = re.compile(rb"Bearer ([\w-]+)")


def for_moves(app: FastAPI) -> Shortcut:
    route = next(route for route in play.router.routes if getattr(route, "endpoint", None) is play.move)

    async def shortcut(scope: Scope, headers: dict[bytes, bytes], body: bytes) -> Response | None:
        if scope["method"] != "POST" or headers.get(b"content-type") != b"application/json":
            return None
        path, query = _PATH.fullmatch(scope["path"]), _QUERY.fullmatch(scope["query_string"])
        token, request = _TOKEN.fullmatch(headers.get(b"authorization", b"")), None
        if path and query and token:
            with suppress(ValidationError):
                request = play.MoveRequest.model_validate_json(body)
        if not (path and query and token and request):
            return None
        scope["route"] = route
        try:
            return await play.move(
                path[1], request, token[1].decode(), app.state.services, int(query[1] or 0)
            )
        except Exception as error:
            if not isinstance(error, Refusal | InputError):
                logging.getLogger("yanakoi").exception("A move failed")
            return respond(refusal_for(error))

    return shortcut
