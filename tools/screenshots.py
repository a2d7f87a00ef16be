"""Take the README's screenshots in real Chromium, from seeded games between greedy players.

python tools/screenshots.py [--out docs/images]
"""

import argparse
import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))

import yanakoi
from tests.server.live import LiveServer
from tests.web import helpers
from tests.web.staged import BLANK, Staged

SIZE = (1100, 700)


def koikoi_is_telling(view):
    """The middle of a later round, with cards everywhere and something to capture."""
    full = len(view["hand"]) >= 5 and len(view["field"]) >= 6 and min(map(len, view["captured"])) >= 6
    matches = [card for card in view["hand"] if view["matches"][card]]
    return view["phase"] == "play" and all(view["scores"]) and full and len(matches) in (2, 3)


def yanamaki_is_telling(view):
    """A run under way on a long ladder, with most of the five in hand."""
    run = view["laid"] == 2 and any(
        tile["moves"] for tile in view["tiles"].values() if tile["role"] == "plain"
    )
    return (
        run
        and len(view["rungs"]) >= 7
        and view["progress"]["pieces"] in (3, 4)
        and all(view["sucanga_counts"])
    )


def find(name, players, is_telling):
    """The first seeded game to reach a telling moment for seat 0, stopped at the start of that turn."""
    greedy = yanakoi.bot("greedy")
    for seed in range(100):
        game, draft = yanakoi.new_game(name, players=players, seed=seed), []
        while not game.is_over and game.event_count < 400:
            view = game.view(game.to_move, since=game.event_count)
            if view["phase"] in ("start", "play"):
                before, draft = game.copy(), []
            if game.to_move == 0 and is_telling(view):
                return before, draft
            draft.append(greedy.choose(view))
            game.play(draft[-1])
    raise SystemExit(f"No seeded game of {name} reached a moment worth showing.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=helpers.ROOT / "docs" / "images")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    shots = (("koikoi", 2, koikoi_is_telling), ("yanamaki", 3, yanamaki_is_telling))
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server, helpers.chromium() as browser:
        for name, players, is_telling in shots:
            game, draft = find(name, players, is_telling)
            page = helpers.new_page(browser, server.url, SIZE)
            page.goto(BLANK)
            Staged(server, game, ["me"] + ["bot:greedy"] * (players - 1)).open(page)
            page.click(".recap > button")  # the staged moves count as missed
            for move in draft:
                helpers.make_move(page, move=move)
                helpers.wait_for_turn(page)
            page.mouse.move(0, 0)
            page.wait_for_load_state("networkidle")
            # A palette keeps the file small, and flat colours lose nothing by it.
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
                out / f"{name}.png", optimize=True
            )
            assert not page.problems, page.problems
            print(out / f"{name}.png")


if __name__ == "__main__":
    main()
