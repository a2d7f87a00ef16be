"""Everything that one server process runs, put together, started and stopped."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from yanakoi import Game
from yanakoi.server import credentials
from yanakoi.server.refusal import Refusal
from yanakoi.server.settings import Settings
from yanakoi.server.storage import cluster
from yanakoi.server.storage.database import Database
from yanakoi.server.storage.engine import locate
from yanakoi.server.storage.notices import Notices
from yanakoi.server.study.service import Desk
from yanakoi.server.tables import seating
from yanakoi.server.tables.hub import Hub
from yanakoi.server.tables.keeper import Keeper
from yanakoi.server.tables.tables import Tables
from yanakoi.server.tasks import Tasks
from yanakoi.server.thinking.thinker import Thinker
from yanakoi.server.thinking.turns import BotTurns


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.process = credentials.new_id()
        self.tasks = Tasks()
        self.database = Database(locate(settings.database))
        self.notices = Notices(self.database, self.process)
        self.thinker = Thinker(settings.background_jobs)
        self.desk = Desk(settings, self.database, self.thinker, self.tasks)
        self.tables = Tables(settings, self.database, self.notices)
        shared = (settings, self.process, self.database, self.notices, self.tables)
        self.hub = Hub(*shared, self.tasks)
        self._keeper = Keeper(*shared, self.hub, BotTurns(self.thinker, settings.bot_seconds), self.tasks)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        settings, tasks, hub, keeper = self.settings, self.tasks, self.hub, self._keeper
        with suppress(Refusal):
            await keeper.beat()
        tasks.spawn(self.notices.listen(hub.hear, hub.doubt_all))
        tasks.repeat(keeper.beat, settings.takeover_after / 5)
        tasks.repeat(keeper.sweep, 0.25)
        tasks.repeat(keeper.tidy, min(60, settings.abandon_after / 10))
        tasks.repeat(hub.settle_doubts, 0.25)
        tasks.repeat(hub.report, 0.05)
        tasks.repeat(hub.keep_tables_open, 0)
        if settings.warm_bots:
            self.thinker.start()
        try:
            yield
        finally:
            await tasks.stop()
            self.thinker.stop()
            # Leaving in good order lets other processes take over at once.
            with suppress(Refusal, TimeoutError):
                await asyncio.wait_for(self.database.write(partial(cluster.forget, process=self.process)), 2)
            self.database.close()

    async def new_table(
        self,
        game: Game,
        seats: Sequence[str],
        client: str,
        *,
        names: Sequence[str | None] = (),
        public: bool = False,
        clock: int | None = None,
        tag: str | None = None,
        key: str | None = None,
    ) -> dict[str, Any]:
        """Store a table for the game, and return the answer to its maker. One `key` makes one table."""
        draft, tokens = seating.lay_table(game, seats, names, client, key or credentials.new_key())
        table = draft.table
        table.public, table.clock, table.tag = public, clock, tag
        token = tokens[table.host] or ""
        keys = {
            "seat": table.host,
            "token": token,
            "tokens": tokens,
            "invite": credentials.invite_of(token, table.id),
        }
        async with self.tables.create(draft) as room:
            return room.state(table.host) | keys

    async def practice_table(
        self,
        game: Game,
        seats: Sequence[str],
        client: str,
        *,
        name: str | None = None,
        tag: str | None = None,
        key: str | None = None,
    ) -> dict[str, Any]:
        """A table that plays on from a game whose deal is known, and so never seats a second person."""
        if sum(not seat.startswith("bot:") for seat in seats) != 1:
            raise Refusal("bad-request", 'A game with a known deal seats one "me", and bots.')
        if game.is_over:
            raise Refusal("game-over", "That game is over, so there is nothing to play on from.")
        return await self.new_table(game, seats, client, names=[name] * len(seats), tag=tag, key=key)
