"""The answers about tables, as the OpenAPI page describes them."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from yanakoi.engine.outcome import Outcome
from yanakoi.server.tables.table import ClosedBy, Status


class SeatFacts(BaseModel):
    kind: Literal["person", "bot", "open"]
    name: str | None = Field(description="What the person typed. Show it as text, never as markup.")
    bot: str | None = Field(description="The bot that plays the seat, also for a person who resigned.")
    resigned: bool
    outcome: Outcome | None = Field(description="Whoever resigned has lost. Null while it is open.")
    timeouts: int = Field(description="Turns that a bot played because the clock ran out.")
    present: bool = Field(description="Whether the seat has a socket open. Always true of a bot.")


class Clock(BaseModel):
    seconds: int = Field(description="For each turn.")
    remaining: float | None = Field(description="Seconds left, while a person is to move.")
    starts_in: float | None = Field(
        description="Seconds until it runs: pages are still showing what happened."
    )


class TimedOut(BaseModel):
    seat: int
    version: int = Field(description="The version that holds the bot's moves.")


class Rematch(BaseModel):
    wanted: list[int] = Field(description="The seats that have asked.")
    table: str | None = Field(description="The new table, where the same tokens hold the same seats.")


class Facts(BaseModel):
    game: str
    rules: dict[str, Any] = Field(description="The preset and every option.")
    status: Status
    closed_by: ClosedBy | None = Field(description="Why the table is `abandoned`, if that is known.")
    seat: int | None = Field(description="The asker's seat; null for a spectator.")
    host: int = Field(description="The seat of whoever made the table.")
    public: bool
    online: bool = Field(description="Whether people on different devices sit here, or may yet.")
    hints_allowed: bool = Field(description="True only for one person against bots.")
    created: str = Field(description="ISO 8601, in UTC.")
    to_move: int | None
    seats: list[SeatFacts]
    spectators: int
    clock: Clock | None
    timed_out: TimedOut | None = Field(description="The latest turn that a bot played for the clock.")
    rematch: Rematch
    tag: str | None = Field(description="What kind of practice table this is, if it is one.")


class State(BaseModel):
    table: str
    version: int = Field(description="Rises with every stored change.")
    view: dict[str, Any] | None = Field(description="All that the asker has seen; null before the deal.")
    facts: Facts


class Seated(State):
    seat: int
    token: str = Field(description="Holds the seat. Only a repeat with the same key gives it again.")


class Created(Seated):
    tokens: list[str | None] = Field(description='By seat: a token for each "me".')
    invite: str = Field(description="Lets others take the open seats.")


class Summary(BaseModel):
    table: str
    version: int
    facts: Facts
    scores: list[int]
    winners: list[int]
    updated: str = Field(description="When a player was last there. ISO 8601, in UTC.")


class Summaries(BaseModel):
    tables: list[Summary]
