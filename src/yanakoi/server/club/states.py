"""A tournament's state for one asker. A large one is asked for by all its entrants, so it is built once."""

from collections import OrderedDict
from functools import partial

from yanakoi.club import telling
from yanakoi.club.shapes import TournamentState
from yanakoi.host.credentials import Player
from yanakoi.server.club import tournaments
from yanakoi.server.storage.database import Database

_KEPT = 64


class TournamentStates:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._built: OrderedDict[str, TournamentState] = OrderedDict()

    async def of(self, tournament: str, asker: Player | None) -> TournamentState:
        """Raises Refusal if there is none, or if it is a class that the asker has no part in."""
        event = await self._database.read(partial(tournaments.heading, tournament=tournament))
        state = self._built.pop(tournament, None)
        if state is None or state["revision"] != event.revision:
            state = await self._database.read(
                lambda connection: telling.state(tournaments.load(connection, tournament))
            )
        self._built[tournament] = state
        if len(self._built) > _KEPT:
            self._built.popitem(last=False)
        if asker and asker.id == event.organiser:
            return {**state, "invite": event.invite}
        if event.format != "class":
            return state
        if asker and (own := telling.for_pupil(state, asker.id))["standings"]:
            return own
        raise tournaments.missing()
