"""How soon a click shows in real Chromium, and what the page weighs on a first visit.

A click is timed from the browser's own timestamp to the end of the first frame that shows it. "Answered"
goes on to the first frame that shows the server's answer. It needs a clone with the test tools installed.
"""

import argparse
import json
import math
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.server.live import LiveServer
from tests.web import helpers

CLICK_TARGET_MS = 100
WEIGHT_TARGET_KB = 400
SEATS = {"koikoi": ["me", "bot:greedy"], "yanamaki": ["me", "bot:greedy", "bot:greedy"]}

STOPWATCH = """
window.clicks = [];
const painted = (start) => new Promise((resolve) =>
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
addEventListener("click", (event) => {
  const control = event.target.closest("[data-moves]");
  if (!control || control.dataset.moves.includes("|")) return;
  const answered = new Promise((resolve) => new MutationObserver((_, observer) => {
    observer.disconnect();
    resolve(painted(event.timeStamp));
  }).observe(document.querySelector(".status"), { childList: true }));
  clicks.push(Promise.all([painted(event.timeStamp), answered]));
}, true);
"""

TRANSFERRED = """() => performance.getEntries()
  .reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)"""


def spread(times):
    times, shares = sorted(times), {"median": 0.5, "p95": 0.95}
    return {name: round(times[math.ceil(share * len(times)) - 1], 1) for name, share in shares.items()}


def measure(browser, url, game, moves):
    page = helpers.new_page(browser, url, helpers.PHONE, settings={"speed": "fast"})
    page.add_init_script(STOPWATCH)
    page.goto("/")
    page.wait_for_selector(".game-card")
    helpers.start_table(page, game, SEATS[game])
    helpers.wait_for_turn(page)
    weight = page.evaluate(TRANSFERRED) / 1000
    for _ in range(moves):
        while not helpers.wait_for_turn(page):
            helpers.start_table(page, game, SEATS[game])
        helpers.settle(page)
        helpers.make_move(page)
    shown, answered = zip(*page.evaluate("Promise.all(clicks)"), strict=True)
    assert not page.problems, page.problems
    page.context.close()
    return {
        "clicks": len(shown),
        "shown_ms": spread(shown),
        "answered_ms": spread(answered),
        "kb": round(weight),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=30, help="for each game")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server, helpers.chromium() as browser:
        results = {game: measure(browser, server.url, game, arguments.moves) for game in SEATS}
    if arguments.json:
        print(json.dumps(results))
        return
    for game, result in results.items():
        shown, answered = result["shown_ms"], result["answered_ms"]
        print(f"{game}, {result['clicks']} clicks")
        print(f"  shown in {shown['median']} ms, 95% within {shown['p95']} ms (target {CLICK_TARGET_MS})")
        print(f"  answered in {answered['median']} ms, 95% within {answered['p95']} ms")
        print(f"  home page and table: {result['kb']} KB with headers (target {WEIGHT_TARGET_KB})")


if __name__ == "__main__":
    main()
