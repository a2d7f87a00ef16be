"""Table ids, tokens and invites. Only digests of the last two are ever stored."""

import base64
import hashlib
import hmac
import re
import secrets

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID = re.compile(r"[a-z0-9]{14}")


def new_id() -> str:
    """An id of about 69 bits: knowing a table's is what lets one watch it."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(14))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def invite_of(host_token: str, table_id: str) -> str:
    """Derived from the host's token, so that the host can ask for it again although it is not stored."""
    mac = hmac.digest(host_token.encode(), f"invite {table_id}".encode(), "sha256")
    return base64.urlsafe_b64encode(mac[:15]).decode()


def digest(secret: str) -> str:
    """A fast hash is enough: these secrets are random, so there is no dictionary to try."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(secret: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(digest(secret), stored)
