"""What the end of a game pays, in every environment."""

from yanakoi.engine.jit import inlined


@inlined
def reward(win_share: float, players: int) -> float:
    """1 for a sole win. The losers pay for it equally, so a game's rewards add up to 0."""
    return (win_share * players - 1) / (players - 1)
