"""What an organiser does: start a round, enter or correct a result, and end the tournament."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from yanakoi.club import rounds
from yanakoi.club.standings import scored_rounds, through
from yanakoi.club.tournament import Pairing, TableResult, Tournament
from yanakoi.host.credentials import Player
from yanakoi.host.draft import Step
from yanakoi.host.refusal import Refusal
from yanakoi.server.club import classes, effects, sittings, tournaments
from yanakoi.server.club.dealing import Dealer
from yanakoi.server.club.schema import lock


class DealtRound(NamedTuple):
    tournament: str
    revision: int
    pairings: list[Pairing]
    steps: list[Step]


def own(connection: sa.Connection, tournament: str, asker: str) -> Tournament:
    """The whole tournament, for its organiser."""
    if tournaments.heading(connection, tournament).organiser != asker:
        raise Refusal("not-organiser", "Only the organiser can do that.")
    return tournaments.load(connection, tournament)


def deal_round(event: Tournament, dealer: Dealer) -> DealtRound:
    """It takes seconds for a large field, so it is done before the transaction that stores it."""
    names = {each.player: each.name or "" for each in event.entrants}
    deals = secrets.token_hex(32) if event.duplicate else None
    pairings, steps = [], []
    for pairing in rounds.next_round(event):
        if not (pairing.is_bye or event.real_cards):
            steps.append(
                dealer.deal(
                    event.terms, [Player(each, names[each]) for each in pairing.players], event.id, deals
                )
            )
            pairing = replace(pairing, table=steps[-1].table.id)
        pairings.append(pairing)
    return DealtRound(event.id, event.revision, pairings, steps)


def store_round(connection: sa.Connection, dealt: DealtRound, dealer: Dealer) -> bool:
    """False if the tournament has changed since the round was paired."""
    lock(connection)
    if tournaments.heading(connection, dealt.tournament).revision != dealt.revision:
        return False
    dealer.require_room_today(connection)
    tournaments.add_pairings(connection, dealt.tournament, dealt.pairings)
    effects.add_dealt(connection, dealt.steps)
    tournaments.changed(connection, dealt.tournament)
    return True


def seat_waiting(connection: sa.Connection, tournament: str, dealer: Dealer) -> None:
    lock(connection)
    classes.seat_the_rest(connection, tournaments.load(connection, tournament), dealer)


class Verdict(NamedTuple):
    round: int
    number: int
    winners: Sequence[str]
    scores: list[int] | None
    absent: Sequence[str]


def enter_result(connection: sa.Connection, tournament: str, asker: str, verdict: Verdict) -> list[str]:
    """It replaces any result so far. Returns the table that it closes, if any."""
    lock(connection)
    event = own(connection, tournament, asker)
    place = verdict.round, verdict.number
    pairing = next((each for each in event.pairings if (each.round, each.number) == place), None)
    if pairing is None or pairing.is_bye:
        raise Refusal("no-table", f"Round {verdict.round} has no table {verdict.number}.")
    result = _by_hand(pairing, verdict)
    if event.format == "knockout" and pairing.round < event.round:
        scored = [each for each in scored_rounds(event)[pairing.round - 1] if each[0] is pairing]
        if through(scored, event.seeded) != through([(pairing, result["points"])], event.seeded):
            raise Refusal("result-fixed", "The next round has been paired, so who went on cannot change.")
    tournaments.set_result(connection, tournament, pairing, result)
    still_in = [player for player in verdict.absent if player in event.present]
    tournaments.update_entrants(connection, tournament, still_in, attendance="left", waiting=False)
    closing = [pairing.table] if pairing.table else []
    sittings.edit(connection, closing, sittings.close)
    tournaments.changed(connection, tournament)
    return closing


def _by_hand(pairing: Pairing, verdict: Verdict) -> TableResult:
    winners = set(verdict.winners)
    if not winners.union(verdict.absent) <= set(pairing.players):
        raise Refusal("bad-request", f"The players at that table are {', '.join(pairing.players)}.")
    if winners.intersection(verdict.absent):
        raise Refusal("bad-request", "An absent player cannot have won.")
    if verdict.scores is not None and len(verdict.scores) != len(pairing.players):
        raise Refusal("bad-request", f"That table has {len(pairing.players)} scores, one for each seat.")
    points = [1 / len(winners) if player in winners else 0.0 for player in pairing.players]
    return {"points": points, "scores": verdict.scores, "by": "hand"}


def end(connection: sa.Connection, event: Tournament) -> list[str]:
    """Tables that are still playing close, and score nothing. Returns them. The caller holds the lock."""
    unfinished = [each for each in event.pairings if each.result is None]
    for pairing in unfinished:
        nothing: TableResult = {"points": [0.0] * len(pairing.players), "scores": None, "by": "hand"}
        tournaments.set_result(connection, event.id, pairing, nothing)
    closing = [each.table for each in unfinished if each.table]
    sittings.edit(connection, closing, sittings.close)
    tournaments.update_entrants(connection, event.id, [each.player for each in event.entrants], waiting=False)
    tournaments.changed(connection, event.id, ended=True)
    return closing
