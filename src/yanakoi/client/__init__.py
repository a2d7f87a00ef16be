"""Plays at a table on a yanakoi server.

import yanakoi, yanakoi.client

with yanakoi.client.sit("https://cards.example.org/#/join/TABLE/INVITE", name="Robo") as seat:
    final = seat.play(yanakoi.bot("expert"))
"""

from yanakoi.client.connection import ServerError
from yanakoi.client.seat import Seat, create, sit

__all__ = ["Seat", "ServerError", "create", "sit"]
