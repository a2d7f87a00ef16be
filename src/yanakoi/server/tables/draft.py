"""A table's next version while it is being worked out."""

import copy
import time

from yanakoi import Game
from yanakoi.engine.game import event_types
from yanakoi.server.storage.steps import Step
from yanakoi.server.tables.table import Table

# The seconds that a page takes to show an event, in which nobody can move. A round ends with its score sheet.
_SHOWING = {"cut": 3.0, "deal": 2.0, "round-over": 13.0}
_SHOWING_OTHERS = 0.9
_LONGEST_SHOWING = 30.0


class Draft:
    """Change `table` freely, and play on `game` or replace it with a continuation. Then it is stored."""

    def __init__(self, table: Table, game: Game | None = None) -> None:
        self.table = copy.copy(table)
        self.game = game
        self.sequel: Draft | None = None
        self.by_person = True
        self.unchanged = False
        self.log_length = game.log_length if game else 0
        self._event_count = game.event_count if game else 0
        self._turn = turn_of(game)

    def finish(self, process: str | None, uptime: float) -> Step:
        """Work out what follows from the change. `process` takes up the next turn, if it is a bot's."""
        table, game = self.table, self.game
        table.version += 1
        if self.by_person:
            table.seen_at = time.time()
        if game is not None and table.status != "abandoned":
            table.status = "over" if game.is_over else "playing"
            table.scores, table.winners = list(game.scores), list(game.winners)
        table.to_move = game.to_move if game and table.status == "playing" else None
        if table.clock and game:
            showing = sum(
                _SHOWING.get(kind, _SHOWING_OTHERS) for kind in event_types(game, self._event_count)
            )
            table.shown_at = max(table.shown_at, uptime + min(showing, _LONGEST_SHOWING))

        if table.to_move is None:
            table.deadline = table.due_at = table.owner = None
        elif table.seats[table.to_move].bot:
            table.deadline, table.due_at, table.owner = None, uptime, process
        else:
            if table.clock and (table.deadline is None or turn_of(game) != self._turn):
                table.deadline = table.shown_at + table.clock
            table.due_at, table.owner = table.deadline, None
        return Step(
            table,
            game.log(self.log_length) if game else [],
            self.sequel.finish(None, uptime) if self.sequel else None,
        )


def turn_of(game: Game | None) -> tuple[int | None, int] | None:
    """Equal for all the moves of one turn. The seat that ends a round may also start the next."""
    return None if game is None else (game.to_move, len(game.rounds))
