"""The OpenAPI page: Swagger UI from an installed package, so that it works offline."""

from importlib.util import find_spec
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from yanakoi.server.routes.static import send_file

router = APIRouter(include_in_schema=False)

# FastAPI's own page starts with an inline script, which the content security policy forbids.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>yanakoi API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<main id="api"></main>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
# "Try it out" goes to wherever this page came from, which a proxy may hide from the server.
_START = """fetch("openapi.json").then(async (answer) => {
  const spec = { ...(await answer.json()), servers: [{ url: new URL(".", location).href.slice(0, -1) }] };
  SwaggerUIBundle({ spec, dom_id: "#api", validatorUrl: null, syntaxHighlight: false });
});
"""


@router.get("/docs")
async def page() -> Response:
    return HTMLResponse(_PAGE)


@router.get("/docs/start.js")
async def start() -> Response:
    return Response(_START, media_type="text/javascript")


@router.get("/docs/{name}")
async def asset(name: str, request: Request) -> Response:
    package = find_spec("fastapi_offline")
    assert package and package.origin
    return await send_file(request, Path(package.origin).with_name("static"), name)
