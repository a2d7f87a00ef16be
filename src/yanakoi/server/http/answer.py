"""What a route returns."""

from typing import Generic, TypeVar

from fastapi import Response
from pydantic_core import to_json

T = TypeVar("T")


class Answer(Response, Generic[T]):
    """JSON of the shape `T`, as data or already encoded. Nothing validates it on its way out.

    Give the route `response_model=None`: `openapi.py` describes the shape when it is first asked to.
    """

    media_type = "application/json"

    def __init__(self, content: T | bytes, status: int = 200) -> None:
        super().__init__(content if isinstance(content, bytes) else to_json(content), status)
