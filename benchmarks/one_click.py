"""How long the Yana Maki games on the home page take in real Chromium, at phone size and normal speed.

The player taps as soon as a move is offered, against the two `easy` bots of a server with its usual pace.
It needs a clone with the test tools installed.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.server.live import LiveServer
from tests.web import helpers

# What the home card allows a person for each of their turns. It is a guess, and no measurement.
THOUGHT_S = 6

# The board is idle when it has nothing to show and the turn is a bot's.
WATCH = """
window.taps = 0;
window.waits = [];
addEventListener("click", () => taps++, true);
let since = null;
new MutationObserver(() => {
  const idle = document.querySelector('.board[data-state="idle"]');
  if (!idle && since) waits.push(performance.now() - since);
  since = idle ? (since ?? performance.now()) : null;
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def play(url, offer, _):
    with helpers.chromium(("chromium-headless-shell", "chromium")) as browser:
        page = helpers.new_page(browser, url, helpers.PHONE, touch=True, settings={"speed": "normal"})
        page.add_init_script(WATCH)
        page.goto("/")
        page.tap(f'[data-offer="{offer}"]')
        began = time.monotonic()
        helpers.play_to_end(page, "tap")
        seconds, view = time.monotonic() - began, helpers.seat_view(page)
        assert not page.problems, page.problems
        turns = view["turn"] / view["players"]
        return {
            "minutes": seconds / 60,
            "minutes_with_thought": (seconds + THOUGHT_S * turns) / 60,
            "turns_each": turns,
            "taps": page.evaluate("taps"),
            "wait_for_a_bot_s": statistics.mean(page.evaluate("waits")) / 1000,
            "called": view["events"][-2]["type"] == "yana-maki",
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--offer", choices=["short", "full"], default="short")
    parser.add_argument("--games", type=int, default=15)
    parser.add_argument("--at-once", type=int, default=3, help="a game is mostly waiting")
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(folder, defaults={"YANAKOI_WARM_BOTS": "0"}) as server,
        ProcessPoolExecutor(given.at_once) as pool,
    ):
        games = list(pool.map(partial(play, server.url, given.offer), range(given.games)))
    called = sum(game.pop("called") for game in games)
    medians = {key: round(statistics.median(game[key] for game in games), 2) for key in games[0]}
    longest = round(max(game["minutes"] for game in games), 2)
    print(json.dumps({"games": len(games), "called": called, "median": medians, "longest_minutes": longest}))


if __name__ == "__main__":
    main()
