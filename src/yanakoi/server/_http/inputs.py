"""Parameters that routes declare, and the answer that they return."""

import ipaddress
from functools import lru_cache
from typing import Annotated, Any

from fastapi import Depends, Path, Query, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.types import Scope

from yanakoi.server._refusal import Refusal
from yanakoi.server._services import Services


class Body(BaseModel):
    """A request's JSON. Unknown keys are refused, so that a misspelt one is not silently ignored."""

    model_config = ConfigDict(extra="forbid", strict=True)


class _SeatToken(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> Any:
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("bad-token", "Send the seat's token as `Authorization: Bearer <token>`.")
        return token.strip()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _client(connection: HTTPConnection) -> str:
    return client_of(connection.scope)


def client_of(scope: Scope) -> str:
    """Whom limits apply to: an IPv4 address, or the /64 of an IPv6 one, since a household has all of it."""
    return _network(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def answer(content: object, status: int = 200) -> Response:
    """JSON as it is, or already encoded.

    A route's `response_model` then only documents it, which the tests hold it to.
    """
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, media_type="application/json")


Server = Annotated[Services, Depends(_services)]
Client = Annotated[str, Depends(_client)]
Token = Annotated[
    str | None,
    Depends(_SeatToken(scheme_name="seat", description="The token given for making or joining a table.")),
]
TableId = Annotated[str, Path(description="The table's id.")]
Since = Annotated[int | None, Query(ge=0, le=2**31, description="Leave out events up to this number.")]
