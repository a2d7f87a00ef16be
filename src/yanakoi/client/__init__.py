"""Plays at a table on a yanakoi server.

In the example, `url` is the address of a running server.

>>> import yanakoi
>>> with create(url, yanakoi.GAMES[0], ["me", "bot:greedy"], rules={"rounds": 1}) as seat:
...     final = seat.play(yanakoi.bot("medium"))
>>> final["view"]["is_over"]
True
"""

from yanakoi.client.connection import ServerError
from yanakoi.client.seat import Seat, create, sit

__all__ = ["Seat", "ServerError", "create", "sit"]
