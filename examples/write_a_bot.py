"""A Koi-Koi bot in a few lines, and a match to see how good it is.

python examples/write_a_bot.py
yanakoi arena koikoi examples.write_a_bot:Collector greedy --games 1000
"""

import yanakoi
from yanakoi.research import arena

FACE_VALUE = {piece["id"]: piece["value"] for piece in yanakoi.describe("koikoi")["pieces"]}


class Collector:
    """Prefers the cards that its nearest yaku still want."""

    def choose(self, view):
        if "stop" in view["legal_moves"]:
            return "stop"
        worth = dict(FACE_VALUE)
        for yaku in view["progress"][view["seat"]]:
            for card in yaku["wanted"] if yaku["possible"] else []:
                worth[card] += 10 * yaku["points"] / max(1, yaku["need"] - yaku["have"]) ** 2

        def gain(move):
            verb, card = move.split()
            if verb == "take":
                return worth[card]
            matches = view["matches"][card]
            return worth[card] + max(map(worth.get, matches)) if matches else -worth[card]

        return max(view["legal_moves"], key=gain)


def main(games=200):
    result = arena.run("koikoi", [Collector, "greedy"], games=games, seed=1, rounds=3)
    low, high = result.interval[0]
    print(f"Collector wins {result.win_rate[0]:.0%} against greedy (95%: {low:.0%} to {high:.0%})")
    return result


if __name__ == "__main__":
    main()
