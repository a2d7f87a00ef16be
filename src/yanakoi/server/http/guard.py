"""Stands before every route: runs the checks in their order, adds the headers, and times the answer."""

import time
from collections.abc import Awaitable, Callable, Mapping

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from yanakoi.host.refusal import Refusal
from yanakoi.server import metrics
from yanakoi.server.http.body import read_body
from yanakoi.server.http.errors import respond
from yanakoi.server.http.headers import FOR_API, FOR_PAGES, FOR_SITE
from yanakoi.server.http.inputs import client_of
from yanakoi.server.http.origins import Origins
from yanakoi.server.rate import RateLimit
from yanakoi.server.settings import Settings

# Answers a request whose body has been read, or leaves it to the application.
FastPath = Callable[[Scope, dict[bytes, bytes], bytes], Awaitable[Response | None]]

_BURST_SECONDS = 5
_FILES = ("/static/", "/static-")


class Guard:
    def __init__(
        self, app: ASGIApp, settings: Settings, large_bodies: Mapping[str, int], fast_path: FastPath
    ) -> None:
        self._app = app
        self._settings = settings
        self._fast_path = fast_path
        self._large_bodies = large_bodies
        self._rate = RateLimit(settings.requests_per_second, _BURST_SECONDS * settings.requests_per_second)
        self._origins = Origins(settings)
        self._for_pages = FOR_SITE if settings.site else FOR_PAGES

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            return await self._request(scope, receive, send)
        try:
            if scope["type"] == "websocket":
                self._check(scope, dict(scope["headers"]))
        except Refusal as refusal:
            return await respond(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        started, is_api = time.perf_counter(), scope["path"].startswith("/api/")

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *(FOR_API if is_api else self._for_pages)]
                route = getattr(scope.get("route"), "path", "none")
                metrics.REQUESTS.labels(route, message["status"]).observe(time.perf_counter() - started)
            await send(message)

        try:
            self._check(scope, headers)
            most = self._large_bodies.get(scope["path"], self._settings.body_bytes)
            unread = [await read_body(headers, receive, most, self._settings.body_seconds)]
        except Refusal as refusal:
            await respond(refusal)(scope, receive, send_guarded)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if unread[0]["type"] == "http.request":
            handler = await self._fast_path(scope, headers, unread[0]["body"]) or self._app
            await handler(scope, receive_again, send_guarded)

    def _check(self, scope: Scope, headers: dict[bytes, bytes]) -> None:
        self._origins.check(headers)
        # A page is many small files, which cost less to serve than to refuse.
        if not scope["path"].startswith(_FILES) and not self._rate.allows(client_of(scope)):
            raise Refusal(
                "too-fast", f"One client may send {self._settings.requests_per_second} requests a second."
            )
