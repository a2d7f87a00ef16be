"""Plays at a table on a yanakoi server.

import yanakoi, yanakoi.client

with yanakoi.client.sit("https://cards.example.org/#/join/TABLE/INVITE", name="Robo") as seat:
    final = seat.play(yanakoi.bot("expert"))
"""

from yanakoi.client._seat import Seat, create, sit
from yanakoi.client._server import ServerError

__all__ = ["Seat", "ServerError", "create", "sit"]
