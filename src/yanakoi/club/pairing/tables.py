"""What the formats share: the sizes of tables, and matching in twos."""

from collections.abc import Iterable

Tables = list[list[str]]


def table_sizes(players: int, seats: int) -> list[int]:
    """As few tables as hold everyone, as even as they can be, the largest first."""
    count = -(-players // seats)
    return [players // count + (table < players % count) for table in range(count)]


def heaviest_pairs(edges: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """As many pairs as there can be, and of those the heaviest, in order."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    return sorted((min(two), max(two)) for two in networkx.max_weight_matching(graph, maxcardinality=True))
