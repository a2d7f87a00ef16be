"""Knockout: one player goes on from each table, and the highest seeds are kept apart."""

from yanakoi.club.pairing.tables import Tables, in_fair_order
from yanakoi.club.standings import scored_rounds, through
from yanakoi.club.tournament import Tournament


def survivors(tournament: Tournament) -> list[str]:
    """Who is still in after the latest round, by seed."""
    seeded, alive = tournament.seeded, tournament.present
    if tournament.round:
        alive &= through(scored_rounds(tournament)[-1], seeded)
    return [player for player in seeded if player in alive]


def pair(tournament: Tournament) -> Tables:
    field, seats = survivors(tournament), tournament.terms.players
    # In twos, the tables are a power of two, so all the byes come now and go to the highest seeds.
    count = 2 ** (len(field) - 1).bit_length() // 2 if seats == 2 else -(-len(field) // seats)
    tables: Tables = [[] for _ in range(count)]
    for seed, player in enumerate(field):
        lap, place = divmod(seed, count)
        tables[-1 - place if lap % 2 else place].append(player)
    return in_fair_order(tournament, tables)
