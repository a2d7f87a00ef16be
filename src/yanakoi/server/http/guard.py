"""Stands before every route: checks the host, the origin, the rate and the body's size, and adds headers."""

import asyncio
import ipaddress
import socket
import time
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from yanakoi.engine.errors import quote
from yanakoi.server import metrics
from yanakoi.server.http.errors import respond
from yanakoi.server.http.inputs import client_of
from yanakoi.server.http.shortcut import Shortcut
from yanakoi.server.rate import RateLimit
from yanakoi.server.refusal import Refusal
from yanakoi.server.settings import Settings

_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]
_BURST_SECONDS = 5


class Guard:
    def __init__(
        self, app: ASGIApp, settings: Settings, large_bodies: Mapping[str, int], shortcut: Shortcut
    ) -> None:
        self._app = app
        self._settings = settings
        self._shortcut = shortcut
        self._large_bodies = large_bodies
        self._rate = RateLimit(settings.requests_per_second, _BURST_SECONDS * settings.requests_per_second)
        machine = socket.gethostname().lower()
        extra = (name.strip().lower() for name in settings.allowed_hosts.split(","))
        public = urlsplit(settings.public_url).hostname or ""
        self._names = frozenset({"localhost", machine, f"{machine}.local", public, *extra} - {""})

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
                message["headers"] = [*message["headers"], *(_API_HEADERS if is_api else _HEADERS)]
                route = getattr(scope.get("route"), "path", "none")
                metrics.REQUESTS.labels(route, message["status"]).observe(time.perf_counter() - started)
            await send(message)

        try:
            self._check(scope, headers)
            unread = [await self._body(scope, headers, receive)]
        except Refusal as refusal:
            await respond(refusal)(scope, receive, send_guarded)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if unread[0]["type"] == "http.request":
            handler = await self._shortcut(scope, headers, unread[0]["body"]) or self._app
            await handler(scope, receive_again, send_guarded)

    def _check(self, scope: Scope, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not _is_ours(host, self._names):
            raise Refusal(
                "bad-host",
                f"This server does not answer to {quote(host)}. Its host can allow a name with --public-url.",
            )
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        if origin and origin not in (f"http://{host}", f"https://{host}", self._settings.public_url):
            raise Refusal("bad-origin", "Pages of other sites may not use this server.")
        # A page is many small files, which cost less to serve than to refuse.
        if not scope["path"].startswith("/static/") and not self._rate.allows(client_of(scope)):
            raise Refusal(
                "too-fast", f"One client may send {self._settings.requests_per_second} requests a second."
            )

    async def _body(self, scope: Scope, headers: dict[bytes, bytes], receive: Receive) -> Message:
        """The whole body as one message, or the message that says that the client has gone."""
        most = self._large_bodies.get(scope["path"], self._settings.body_bytes)
        size = int(headers.get(b"content-length", 0))
        body, seconds = bytearray(), self._settings.body_seconds
        try:
            async with asyncio.timeout(seconds):
                while size <= most:
                    message = await receive()
                    if message["type"] != "http.request":
                        return message
                    body += message.get("body", b"")
                    size = max(size, len(body))
                    if size <= most and not message.get("more_body"):
                        return {"type": "http.request", "body": bytes(body)}
        except TimeoutError:
            raise Refusal("too-slow", f"The request's body did not arrive within {seconds:g} s.") from None
        raise Refusal("too-large", f"This request's body may have at most {most:,} bytes.")


@lru_cache(maxsize=256)
def _is_ours(host: str, names: frozenset[str]) -> bool:
    """Any IP address passes: rebinding DNS to reach a private server takes a name."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name in names or bool(ipaddress.ip_address(name)))
    except ValueError:
        return False
