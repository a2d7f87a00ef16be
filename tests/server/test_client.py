"""The Python client, and `yanakoi connect`."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import yanakoi
from tests.server.api import Table
from tests.server.live import LiveServer
from yanakoi import client


def connect(*arguments, cwd=None):
    command = [sys.executable, "-m", "yanakoi", "connect", *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, timeout=200)


def test_one_command_seats_a_users_own_bot_for_a_whole_game(live, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n    def choose(self, view): return view['legal_moves'][0]\n"
    )
    with client.create(live.url, "koikoi", rules={"rounds": 2}) as host, ThreadPoolExecutor() as pool:
        hosting = pool.submit(host.play, yanakoi.bot("greedy"))
        done = connect(host.invite_link, "--bot", "mine:First", "--json", cwd=tmp_path)
        if done.returncode:
            live.http.post(
                f"/api/tables/{host.table}/leave", headers={"Authorization": f"Bearer {host.token}"}
            )
        view, result = hosting.result()["view"], json.loads(done.stdout)
        assert (result["seat"], result["scores"], result["winners"]) == (1, view["scores"], view["winners"])
        assert host.record()["names"] == ["Bot", "mine:First"]


def test_a_bot_plays_through_a_restart_and_gets_every_event(tmp_path):
    class Saboteur:
        moves = 0

        def choose(self, view):
            assert [event["n"] for event in view["events"]] == list(range(1, view["event_count"] + 1))
            self.moves += 1
            if self.moves == 4:
                server.kill()
                server.launch()
            return view["legal_moves"][0]

    with LiveServer(tmp_path, {"YANAKOI_TAKEOVER_AFTER": "1"}) as server:
        with client.create(server.url, "yanamaki", ["me", "bot:greedy"], rules={"turn_limit": 10}) as made:
            link = made.link
        with client.sit(link) as seat:
            final = seat.play(Saboteur())
            assert final["view"] == yanakoi.from_record(seat.record()).view(0)


def test_the_manuals_example_runs(live, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    exec(manual.split("```python")[1].split("```")[0].replace("http://127.0.0.1:8000", live.url), {})
    assert capsys.readouterr().out.startswith("[")


def test_what_goes_wrong_is_named(live):
    class Cheat:
        def choose(self, view):
            return "win"

    table = Table(live, join=False)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for link, code in [
            (f"{live.url}/#/join/{table.id}/wrong", "bad-invite"),
            (f"{live.url}/#/seat/{table.id}/wrong", "bad-token"),
            (f"http://127.0.0.1:{closed.getsockname()[1]}/#/table/{table.id}", "unreachable"),
        ]:
            with pytest.raises(client.ServerError) as error:
                client.sit(link)
            assert error.value.code == code
    with client.create(live.url, "koikoi", ["me", "bot:greedy"]) as seat:
        with pytest.raises(client.ServerError, match="'win' is not legal"):
            seat.play(Cheat())
        assert seat.resign()["view"]["winners"] == [1]
    done = connect("not a link", "--bot", "greedy")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "#/join/" in done.stderr
