"""A copy of the package gains the folder `stones` and one registration, and nothing else."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import yanakoi
from tests.server.api import Table, refused
from tests.server.live import LiveServer, wait_for

REGISTRATION = (
    "_REGISTERED: list[GameSpec[Any]] = [",
    "from yanakoi.games.stones.spec import StonesSpec\n_REGISTERED: list[GameSpec[Any]] = [StonesSpec(), ",
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    games = shutil.copytree(Path(yanakoi.__file__).parent, site / "yanakoi") / "games"
    shutil.copytree(Path(__file__).with_name("stones"), games / "stones")
    registry = (games / "registry.py").read_text(encoding="utf-8")
    (games / "registry.py").write_text(registry.replace(*REGISTRATION), encoding="utf-8")
    return site


def python(site, *arguments, typed=None, status=0):
    env = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(
        [sys.executable, *arguments], input=typed, capture_output=True, text=True, env=env, cwd=site
    )
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def test_it_plays_in_the_library(site):
    script = """
import yanakoi
from yanakoi import records
game, bot = yanakoi.new_game("stones", seed=1), yanakoi.bot("medium")
assert yanakoi.from_position(game.position()).legal_moves() == game.legal_moves()
assert not set(game.view(0)["hand"]) & set(game.view(1)["hand"])
while not game.is_over:
    game.play(bot.choose(game.view(game.to_move)))
assert yanakoi.from_record(records.loads(records.dumps(game))).view(0) == game.view(0)
print(max(game.scores), len(game.winners), "stones" in yanakoi.GAMES)
"""
    assert python(site, "-c", script).split() == ["2", "1", "True"]


def test_it_plays_and_replays_in_the_terminal(site):
    play = ["play", "stones", "--bot", "greedy", "--seed", "1", "--save", "game.json"]
    assert "show stone-" in python(site, "-m", "yanakoi", *play, typed="1\n" * 3)
    assert max(json.loads(python(site, "-m", "yanakoi", "replay", "game.json", "--json"))["scores"]) == 2
    assert "Stones" in python(site, "-m", "yanakoi", "replay", "game.json")


def test_it_plays_in_the_arena_on_several_processes(site):
    match = ["arena", "stones", "medium", "random", "--games", "400", "--seed", "1", "--jobs", "2", "--json"]
    result = json.loads(python(site, "-m", "yanakoi", *match))
    assert result["games"] == 400 and result["win_rate"][0] > 0.5


def test_it_passes_pettingzoos_own_test_and_steps_in_a_batch(site):
    script = """
from pettingzoo.test import api_test
from yanakoi.research import batch, gymnasium, pettingzoo
api_test(pettingzoo.env("stones", tricks=1), num_cycles=20)
gymnasium.env("stones").reset(seed=1)
games = batch.BatchEnv("stones", 10, seed=1, tricks=1)
step = games.reset()
for _ in range(2):
    step = games.step(step.masks.argmax(axis=1))
assert step.done.all()
"""
    assert "Passed API test" in python(site, "-c", script)


def test_it_plays_on_the_server(site, tmp_path):
    with LiveServer(tmp_path, {"PYTHONPATH": str(site)}) as server:
        assert "stones" in server.http.get("/api/games").text
        assert server.http.get("/openapi.json").is_success
        table = Table(server, "stones", ["me", "bot:medium"])
        assert refused(table.post("hint", 0, {}))[0] in range(400, 500)
        while (state := table.state(0))["facts"]["status"] == "playing":
            if moves := state["view"]["legal_moves"]:
                assert table.post("moves", 0, {"version": state["version"], "move": moves[0]}).is_success
            wait_for(lambda version=state["version"]: table.state()["version"] > version)
        assert sorted(seat["outcome"] for seat in table.facts()["seats"]) == ["lost", "won"]
        assert table.request("GET", "/record").json()["game"] == "stones"


def test_the_server_refuses_what_it_lacks_and_serves_the_rest(site, tmp_path):
    with LiveServer(tmp_path, {"PYTHONPATH": str(site)}) as server:
        http, table = server.http, Table(server, "stones", ["me", "open"], join=False, clock=60)
        searching = {"game": "stones", "seats": ["me", "bot:expert"]}
        assert refused(http.post("/api/tables", json=searching)) == (422, "unknown-bot")
        assert refused(table.post("start", 0, {"bot": "hard"})) == (422, "unknown-bot")
        assert table.post("start", 0, {}).json()["facts"]["hints_allowed"] is False
        assert refused(table.post("hint", 0, {})) == (403, "hints-off")
        for method in ("GET", "POST"):
            assert refused(http.request(method, "/api/lessons/stones")) == (422, "bad-request")

        assert table.post("resign", 0).json()["facts"]["status"] == "over"
        record = f"/api/records/{table.id}"
        assert refused(http.post(f"{record}/review")) == (422, "bad-request")
        assert refused(http.post(f"{record}/tables", json={"step": 0, "seat": 0})) == (422, "unknown-bot")
        assert http.post(f"{record}/tables", json={"step": 0, "seat": 0, "bot": "easy"}).status_code == 201
        assert {http.get(record + part).status_code for part in ("", "/outline", "/frames")} == {200}
        held = {"tables": [{"table": table.id, "token": table.tokens[0]}]}
        assert [row["game"] for row in http.post("/api/statistics", json=held).json()["games"]] == ["stones"]
        assert table.post("rematch", 0).json()["facts"]["rematch"]["table"]


@pytest.mark.parametrize(
    ("command", "lacking"), [("bench stones", "benchmark"), ("arena stones expert easy", "search")]
)
def test_a_part_that_it_lacks_is_refused_by_name(site, command, lacking):
    assert f"Stones has no {lacking}" in python(site, "-m", "yanakoi", *command.split(), status=2)
