"""Table ids, tokens and invites. Only digests of the last two are ever stored."""

import base64
import hashlib
import hmac
import re
import secrets

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID = re.compile(r"[a-z0-9]{14}")


def new_id() -> str:
    return id_from(new_key())


def new_key() -> str:
    return secrets.token_urlsafe(32)


def id_from(key: str) -> str:
    """An id of about 69 bits: knowing a table's is what lets one watch it."""
    number, base = int.from_bytes(_derived(key, "id")), len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(14))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def token_from(key: str, seat: int = 0) -> str:
    """Derived from a request's key, so that a repeat can be given it again although it is not stored."""
    return base64.urlsafe_b64encode(_derived(key, f"token {seat}")[:24]).decode()


def invite_of(host_token: str, table_id: str) -> str:
    """Derived from the host's token, so that the host can ask for it again although it is not stored."""
    return base64.urlsafe_b64encode(_derived(host_token, f"invite {table_id}")[:15]).decode()


def _derived(secret: str, purpose: str) -> bytes:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")


def digest(secret: str) -> str:
    """A fast hash is enough: these secrets are random, so there is no dictionary to try."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(secret: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(digest(secret), stored)
