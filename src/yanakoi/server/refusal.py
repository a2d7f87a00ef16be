"""Every way in which the server says no. Codes are stable: clients branch on them and translate them."""

STATUS = {
    "bad-host": 400,
    "no-token": 401,
    "bad-token": 401,
    "not-your-turn": 403,
    "bad-invite": 403,
    "not-host": 403,
    "bad-origin": 403,
    "resigned": 403,
    "hints-off": 403,
    "not-found": 404,
    "no-table": 404,
    "no-record": 404,
    "bad-method": 405,
    "too-slow": 408,
    "stale-version": 409,
    "not-started": 409,
    "game-over": 409,
    "not-over": 409,
    "table-full": 409,
    "already-started": 409,
    "abandoned": 409,
    "replaced": 409,
    "too-large": 413,
    "bad-request": 422,
    "invalid-rules": 422,
    "illegal-move": 422,
    "invalid-record": 422,
    "invalid-position": 422,
    "unknown-bot": 422,
    "bad-name": 422,
    "too-fast": 429,
    "too-many-tables": 429,
    "too-many-today": 429,
    "too-many-records": 429,
    "too-many-sockets": 429,
    "internal": 500,
    "busy": 503,
    "database-down": 503,
}


class Refusal(Exception):
    """A request that is not carried out. Raise it anywhere below a route."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = STATUS[code]
