def moment(view):
    return view["hand"]


def greedy(view):
    return max(view["legal_moves"])


def easy(view, rng):
    return rng.choice(view["legal_moves"])


def medium(view, rng):
    """The lowest stone that takes the trick, or else the lowest."""
    beating = [move for move in view["legal_moves"] if move > f"show {view['led'] or ''}"]
    return min(beating or view["legal_moves"])
