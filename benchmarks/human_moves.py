"""How often bots choose the move that a person chose, in a folder of KoiKoi-AI's game files."""

import argparse
import statistics
from pathlib import Path

import yanakoi
from yanakoi import records


def same(move: str) -> str:
    """Two plains of one month are one choice."""
    return move.rstrip("123")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("bots", nargs="*", default=["random", "greedy", "net", "expert:iterations=200"])
    arguments = parser.parse_args()
    bots = {name: yanakoi.bot(name, seed=1) for name in arguments.bots}
    games = []
    for path in sorted(arguments.folder.glob("*.json")):
        agreed = {name: [] for name in bots}
        for game, entry in records.steps(records.load(path)):
            if entry and "move" in entry and len(set(map(same, game.legal_moves()))) > 1:
                view = game.view(game.to_move, since=game.event_count)
                for name, bot in bots.items():
                    agreed[name].append(same(bot.choose(view)) == same(entry["move"]))
        games.append(agreed)
    for name in bots:
        choices = sum(len(game[name]) for game in games)
        share = sum(sum(game[name]) for game in games) / choices
        # Choices within a game are not independent, so the interval comes from whole games.
        spread = statistics.stdev(sum(game[name]) - share * len(game[name]) for game in games)
        margin = 1.96 * spread * len(games) ** 0.5 / choices
        print(f"{name}: {share:.1%} ± {margin:.1%} of {choices} choices")


if __name__ == "__main__":
    main()
