"""Requests to one server, repeated while it is busy or away."""

import time
from collections.abc import Iterator
from typing import Any

import httpx

_TRY_AGAIN = ("too-fast", "busy", "database-down", "unreachable")


class ServerError(Exception):
    """The server refused, or could not be reached. `code` is the API's error code, or `unreachable`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def attempts(patience: float) -> Iterator[bool]:
    """Yields at once and then after growing pauses; True on the last attempt."""
    deadline, pause = time.monotonic() + patience, 0.1
    while time.monotonic() < deadline:
        yield False
        time.sleep(pause)
        pause = min(2 * pause, 2.0)
    yield True


class Server:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self._http = httpx.Client(base_url=origin, timeout=30)

    def call(self, method: str, path: str, body: object = None, token: str = "", patience: float = 0) -> Any:
        """The answer's JSON. Give `patience`, in seconds, only to a request that is safe to send twice."""
        for last in attempts(patience):
            try:
                return self._once(method, path, body, token)
            except ServerError as error:
                if last or error.code not in _TRY_AGAIN:
                    raise
        raise AssertionError("the last attempt returns or raises")

    def _once(self, method: str, path: str, body: object, token: str) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            response = self._http.request(method, path, json=body, headers=headers)
        except httpx.HTTPError as error:
            raise ServerError("unreachable", f"cannot reach {self.origin}: {error}") from None
        try:
            content = response.json()
            if not response.is_success:
                raise ServerError(content["error"], content["message"])
            if "version" in content or "log" in content:
                return content
        except (ValueError, KeyError, TypeError):
            pass
        # A proxy's own error page, most likely, while the server behind it restarts.
        raise ServerError(
            "unreachable", f"{self.origin} did not answer as yanakoi does (HTTP {response.status_code})"
        )

    def close(self) -> None:
        self._http.close()
