"""How long Yana Maki lasts between equal bots, and how many of its turns offer nothing but a draw.

python benchmarks/yanamaki_lengths.py easy medium [--rules brisk] [--players 2 3 4] [--games 300]
"""

import argparse
import json
import math
from typing import Any, NamedTuple

import yanakoi


class Length(NamedTuple):
    turns: int
    only_draws: int
    reached_limit: bool


def played(name: str, rules: dict[str, Any], players: int, seed: int) -> Length:
    game = yanakoi.new_game("yanamaki", rules, players, seed)
    bots = [yanakoi.bots.load(name, seed * players + seat) for seat in range(players)]
    only_draws = 0
    while (seat := game.to_move) is not None:
        view = game.view(seat, since=game.event_count)
        only_draws += all(move.startswith("draw") for move in view["legal_moves"])
        game.play(move := bots[seat].choose(view))
    return Length(game.position()["turn"], only_draws, move != "yana-maki")


def measure(name: str, rules: dict[str, Any], players: int, seeds: range) -> dict[str, Any]:
    games = sorted(played(name, rules, players, seed) for seed in seeds)

    def turns_each(share: float) -> float:
        """The least length that this share of the games do not pass."""
        return round(games[math.ceil(share * len(games)) - 1].turns / players, 1)

    return {
        "bot": name,
        "players": players,
        "games": len(games),
        "median": turns_each(0.5),
        "90th percentile": turns_each(0.9),
        "longest": turns_each(1),
        "only draw": round(sum(game.only_draws for game in games) / sum(game.turns for game in games), 3),
        "reached the limit": sum(game.reached_limit for game in games),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--rules", default="brisk", help="a preset, or rules as a JSON object")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2_027_000, help="the first game's; the others follow it")
    given = parser.parse_args()
    rules = json.loads(given.rules) if given.rules.startswith("{") else {"preset": given.rules}
    for name in given.bots:
        for players in given.players:
            seeds = range(given.seed, given.seed + given.games)
            print(json.dumps(measure(name, rules, players, seeds)), flush=True)


if __name__ == "__main__":
    main()
