"""What a host may tune. Each setting is read from the environment variable `YANAKOI_<NAME>`."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import urlsplit

from yanakoi.engine.errors import InputError, quote

_MAY_BE_ZERO = {"bot_pace", "warm_bots"}
_LARGEST = 10**9


@dataclass(frozen=True)
class Settings:
    database: str = ""
    public_url: str = ""
    network_url: str = ""  # where the local network reaches this server; `serve` works it out
    allowed_hosts: str = ""
    trusted_proxies: str = "127.0.0.1,::1"

    bot_pace: float = 0.7
    bot_seconds: float = 0.25
    warm_bots: int = 1
    abandon_after: float = 14 * 86_400.0
    takeover_after: float = 5.0
    cached_tables: int = 2_000

    body_bytes: int = 65_536
    requests_per_second: int = 200
    tables_per_client: int = 500
    sockets_per_client: int = 200
    sockets: int = 10_000
    bot_turns: int = 200
    background_jobs: int = 64
    header_seconds: float = 15.0
    body_seconds: float = 30.0

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        """Read the settings. Raises InputError, naming the variable, for a value that cannot be used."""
        values: dict[str, Any] = {}
        for field in fields(cls):
            if text := environment.get(f"YANAKOI_{field.name.upper()}", "").strip():
                values[field.name] = (
                    text if field.type is str else _number(field.name, text, field.type is int)
                )
        for name in values.keys() & {"public_url", "network_url"}:
            values[name] = _origin(values[name])
        return cls(**values)


def _number(name: str, text: str, whole: bool) -> float:
    try:
        value = int(text) if whole else float(text)
    except ValueError:
        value = math.nan
    if not (0 < value <= _LARGEST or (value == 0 and name in _MAY_BE_ZERO)):
        kind = "a whole number" if whole else "a number"
        least = "from 0" if name in _MAY_BE_ZERO else "above 0, up"
        raise InputError(f"YANAKOI_{name.upper()} must be {kind} {least} to {_LARGEST:,}, not {quote(text)}")
    return value


def _origin(text: str) -> str:
    try:
        url = urlsplit(text.lower())
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0 and url.path in ("", "/")
    except ValueError:
        usable = False
    if not usable or url.username or not text.isascii():
        raise InputError(f"the public URL must look like https://cards.example.org, not {quote(text)}")
    default_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"
