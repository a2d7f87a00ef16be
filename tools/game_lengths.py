"""Measure how long each preset lasts between greedy players, for the setup page to show.

python tools/game_lengths.py [--games 200]
"""

import argparse
import json
import statistics
from pathlib import Path

import yanakoi

GAMES = Path(__file__).parents[1] / "src" / "yanakoi" / "web" / "games"
MEASURES = {"koikoi": "the mean of a round", "yanamaki": "the median of a game"}
HEAD = """\
// Written by tools/game_lengths.py, from {games} games each between greedy players.

/**
 * Turns for each player, by preset and number of players: {measure}.
 * @type {{Record<string, Record<number, number>>}}
 */
export const TURNS = {{
"""


def turns_each(name: str, preset: str, players: int, seed: int) -> float:
    options = {"rounds": 1} if name == "koikoi" else {}
    game = yanakoi.new_game(name, rules=preset, players=players, seed=seed, **options)
    greedy = yanakoi.bot("greedy")
    while (seat := game.to_move) is not None:
        game.play(greedy.choose(game.view(seat, since=game.event_count)))
    view = game.view(None)
    turns = sum(event["type"] == "play" for event in view["events"]) if name == "koikoi" else view["turn"]
    return float(turns / players)


def measure(name: str, preset: str, players: int, games: int) -> float:
    turns = [turns_each(name, preset, players, seed) for seed in range(games)]
    # Rounds add up, so their mean gives a match's length. One Yana Maki game has a long tail.
    return round(statistics.mean(turns), 1) if name == "koikoi" else round(statistics.median(turns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for name in yanakoi.GAMES:
        description = yanakoi.describe(name)
        text = HEAD.format(games=games, measure=MEASURES[name])
        for preset in description["presets"]:
            counts = ", ".join(f"{n}: {measure(name, preset, n, games):g}" for n in description["players"])
            key = preset if preset.isidentifier() else json.dumps(preset)
            text += f"  {key}: {{ {counts} }},\n"
        (GAMES / name / "lengths.js").write_text(text + "};\n", encoding="utf-8")
        print(text, end="};\n")


if __name__ == "__main__":
    main()
