"""A turn that no person plays: a bot's own, or one whose clock has run out."""

from yanakoi import bots
from yanakoi.engine.game import Game
from yanakoi.engine.types import View
from yanakoi.host.draft import Draft, turn_of
from yanakoi.host.playing import STAND_IN, give_up
from yanakoi.host.table import Table

# Needs no thought, and so can always answer.
_FALLBACK = "greedy"
PACE_SECONDS = 0.7  # every turn takes as long, so that an easy decision looks like a hard one
THINKING_SECONDS = 0.25
LATER_SHARE = 0.6  # each further decision of a turn gets this share of the time, so a turn fits the pace
MISSED_TURNS = 3  # in a row, after which a game that counts has been abandoned


class BotTurn:
    """Played on a copy of the game, so that the table can be read, and resigned from, meanwhile.

    While `decision` gives a view, `play` what `bot` chooses from it. Then `finish` is the action to store.
    """

    def __init__(self, table: Table, game: Game) -> None:
        assert table.to_move is not None
        self._version, self._seat = table.version, table.to_move
        self._game, self._turn = game.copy(), turn_of(game)
        seated = table.seats[self._seat].bot
        self.for_the_clock = seated is None
        # Once every person has resigned, the rest of the game is one turn that gets no thought.
        self.to_the_end = all(seat.bot for seat in table.seats)
        self.bot = _FALLBACK if self.to_the_end else seated or STAND_IN
        self.moves = 0

    def decision(self) -> View | None:
        """The mover's view at the next choice, once any forced moves are played; None after the turn."""
        game = self._game
        while not game.is_over and (self.to_the_end or turn_of(game) == self._turn):
            legal = game.legal_moves()
            if len(legal) > 1 or self.to_the_end:
                return self._view()
            self.play(legal[0])
        return None

    def play(self, move: str | None) -> bool:
        """Whether the move was legal. If not, `greedy` plays the rest, so a broken bot stops nothing."""
        legal = move in self._game.legal_moves()
        if move is None or not legal:
            self.bot = _FALLBACK
            move = bots.bot(_FALLBACK).choose(self._view())
        self._game.play(move)
        self.moves += 1
        return legal

    def finish(self, draft: Draft) -> None:
        """Put the turn on the draft, unless the table has moved on since it began."""
        table = draft.table
        if table.version != self._version:
            draft.unchanged = True
            return
        assert draft.game is not None
        draft.by_person, table.deadline, seat = False, None, table.seats[self._seat]
        if not self.for_the_clock:
            draft.game = self._game
        elif table.counts and (not table.clock or seat.missed + 1 >= MISSED_TURNS):
            give_up(draft, self._seat)
        else:
            draft.game = self._marked(draft.game)
            table.timed_out = {"seat": self._seat, "version": self._version + 1}
            table.update_seat(self._seat, timeouts=seat.timeouts + 1, missed=seat.missed + table.counts)

    def _view(self) -> View:
        return self._game.view(self._game.to_move, since=self._game.event_count)

    def _marked(self, before: Game) -> Game:
        """The record marks these moves, so that they are never taken for the person's own."""
        game = before.copy()
        played = self._game.log(game.log_length)
        game.extend_log({**entry, "timeout": True} if "move" in entry else entry for entry in played)
        return game
