"""What a server tells about its club. The docstrings go into the OpenAPI document."""

from yanakoi.club.standings import Standing
from yanakoi.club.tournament import Format, TableResult, TournamentStatus
from yanakoi.engine.compat import TypedDict
from yanakoi.engine.types import Record, Rules
from yanakoi.host.shapes import Count, Status


class RatingFacts(TypedDict):
    rating: float
    deviation: float
    """The true rating is very likely within twice this."""
    games: int


class PastRating(RatingFacts):
    date: str


class SeatRating(RatingFacts):
    change: float | None
    """What this game changed, once it has counted."""


class NamedPlayer(TypedDict):
    player: str
    name: str


class Profile(NamedPlayer):
    ratings: dict[str, RatingFacts]
    """By game."""


class Leader(NamedPlayer, RatingFacts):
    pass


class TermsFacts(TypedDict):
    game: str
    rules: Rules
    players: int
    """At each table."""
    clock: int | None
    rated: bool
    unaided: bool


class Challenge(NamedPlayer, TermsFacts):
    """From this player."""

    seek: str


class HeldGame(TypedDict):
    table: str
    game: str
    seats: list[int]
    """Those that the player holds."""
    status: Status
    online: bool
    rated: bool
    tournament: str | None
    tag: str | None
    created: str
    updated: str


class TournamentHeading(TermsFacts):
    tournament: str
    name: str
    format: Format
    status: TournamentStatus
    organiser: str


class RoundTable(TypedDict):
    number: int
    table: str | None
    """Null with real cards."""
    players: list[str]
    """By seat."""
    finished: bool
    result: TableResult | None
    """In a duplicate, null until the whole round has ended, and then with the points of the comparison."""


class TournamentRound(TypedDict):
    round: int
    tables: list[RoundTable]
    byes: list[str]


class TournamentState(TournamentHeading):
    revision: int
    """Rises with every change."""
    planned_rounds: int | None
    """Of a Swiss. The other formats last as long as their entrants need."""
    duplicate: bool
    real_cards: bool
    invite: str | None
    """For the organiser."""
    rounds: list[TournamentRound]
    standings: list[Standing]
    """The leader first. A pupil is told only of themselves."""
    waiting: list[str]
    """The pupils who wait for a table."""


class ClassTable(TypedDict):
    number: int
    table: str
    names: list[str | None]
    """By seat; null for a bot."""
    status: Status
    stage: int | None
    """The round or the turn, while it is being played."""
    to_move: int | None
    scores: list[int]
    winners: list[int]


class PupilCounts(NamedPlayer):
    tally: dict[str, Count]
    """Their unaided play over all their tables, under the game's headings."""


class ClassProgress(TypedDict):
    tables: list[ClassTable]
    pupils: list[PupilCounts]


class ExportedGame(HeldGame):
    record: Record | None
    """Null until the game, or its duplicate round, has ended."""


class PlayerExport(Profile):
    format: str
    version: int
    rating_history: dict[str, list[PastRating]]
    tournaments: list[TournamentHeading]
    games: list[ExportedGame]
