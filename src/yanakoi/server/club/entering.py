"""Entering a tournament or a class, and leaving it."""

from collections.abc import Sequence

import sqlalchemy as sa

from yanakoi.club.rounds import require_going
from yanakoi.club.tournament import MOST_ENTRANTS, Attendance, Entrant, Tournament
from yanakoi.host import credentials
from yanakoi.host.credentials import Player
from yanakoi.host.refusal import Refusal
from yanakoi.server.club import classes, ratings, tournaments
from yanakoi.server.club.dealing import Dealer
from yanakoi.server.club.schema import lock


def join(
    connection: sa.Connection, tournament: str, player: Player, invite: str | None, dealer: Dealer
) -> None:
    """Whoever has entered before needs no invite to come back, or in a class to wait for another table."""
    lock(connection)
    event = tournaments.heading(connection, tournament)
    attendance = tournaments.entrant(connection, tournament, player.id)
    if attendance is None and not credentials.matches(
        credentials.tidy_code(invite or ""), credentials.digest(event.invite)
    ):
        raise Refusal("bad-invite", "Entering needs the invite that the organiser has.")
    if player.pupil_of not in (None, tournament):
        raise Refusal("only-in-class", "A pupil plays only in their own class.")
    if attendance != "in":
        _admit(connection, event, player, attendance)
    if event.format == "class":
        require_going(event)
        classes.queue(connection, tournament, player.id, dealer)
    tournaments.changed(connection, tournament, may_end=False)


def _admit(connection: sa.Connection, event: Tournament, player: Player, attendance: str | None) -> None:
    require_going(event)
    if attendance == "removed":
        raise Refusal("entries-closed", "The organiser has taken you out, and only they can bring you back.")
    if event.format == "knockout" and event.status != "waiting":
        raise Refusal("entries-closed", "A knockout takes nobody in once it has begun.")
    if attendance:
        tournaments.update_entrants(connection, event.id, [player.id], attendance="in")
        return
    if (count := tournaments.count_entrants(connection, event.id)) >= MOST_ENTRANTS[event.format]:
        raise Refusal("entries-closed", f"It is full, with {count:,} entrants.")
    rating = ratings.current(connection, event.terms.game, [player.id])[player.id].rating
    tournaments.add_entrant(connection, event.id, count + 1, Entrant(player.id, player.name, rating))


def set_attendance(
    connection: sa.Connection, tournament: str, player: str, attendance: Attendance, asker: str
) -> Sequence[str]:
    """Returns the tables at which they must now resign. Only the organiser may speak for another."""
    lock(connection)
    event = tournaments.load(connection, tournament)
    if asker != event.organiser and (asker, attendance) != (player, "left"):
        raise Refusal("not-organiser", "Only the organiser can do that.")
    entrant = next((each for each in event.entrants if each.player == player and each.name), None)
    if entrant is None:
        raise Refusal("no-player", "That player has not entered.")
    if event.status != "over" and (asker == event.organiser or entrant.attendance == "in"):
        tournaments.update_entrants(connection, tournament, [player], attendance=attendance, waiting=False)
        tournaments.changed(connection, tournament)
    playing = (each for each in event.pairings if each.result is None and player in each.players)
    return [] if attendance == "in" else [each.table for each in playing if each.table]
