"""Serves under the public URL's path too, so that a proxy may pass that path on or take it off."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def under(prefix: str, app: ASGIApp) -> ASGIApp:
    """`prefix` is such as "/games". The routes never see it."""

    async def unprefixed(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == prefix and scope["type"] == "http":
            # The page's addresses are relative, so it needs the slash.
            query = scope["query_string"].decode("latin-1")
            return await RedirectResponse(f"{prefix}/{query and '?' + query}", 308)(scope, receive, send)
        # A proxy that takes the path off and hides /games/metrics would let /games/games/metrics through.
        if path.startswith(f"{prefix}/") and path.rstrip("\n") != f"{prefix}/metrics":
            scope = {**scope, "path": path.removeprefix(prefix)}
        return await app(scope, receive, send)

    return unprefixed if prefix else app
