"""A clock charges only time in which its player could move, and what a bot plays for it is marked."""

import sqlite3
import time
from contextlib import closing

import pytest

import yanakoi
from tests.server.api import Table, hear
from tests.server.live import LiveServer, wait_for


def test_the_clock_waits_for_the_score_sheet_and_the_next_deal(live):
    table = Table(live, clock=15)
    while (state := table.step())["view"]["round"] == 1:
        pass
    clock = state["facts"]["clock"]
    assert clock["remaining"] == 15 and clock["starts_in"] > 12
    # The other player may still be reading the sheet when the first has moved.
    while table.turn()[0] == state["view"]["to_move"]:
        table.step()
    assert table.facts()["clock"]["remaining"] == 15


def stop(server, seconds):
    server.stop()
    time.sleep(seconds)
    server.start()


def lock(server, seconds):
    with closing(sqlite3.connect(server.folder / "yanakoi.db", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        time.sleep(seconds)
    wait_for(lambda: server.http.get("/healthz").is_success)


@pytest.mark.parametrize("outage", [stop, lock])
def test_no_time_is_charged_while_no_move_can_be_stored(tmp_path, outage):
    with LiveServer(tmp_path) as server:
        table = Table(server, "yanamaki", clock=6)
        before = table.state()
        outage(server, 9)
        with table.socket() as socket:
            after = hear(socket)
            assert after["version"] == before["version"] and after["facts"]["clock"]["remaining"] > 0
            assert hear(socket)["facts"]["timed_out"]["seat"] == before["facts"]["to_move"]


def test_a_turn_played_for_the_clock_is_marked_in_events_and_in_the_record(live):
    table = Table(live, "yanamaki", clock=5)
    wait_for(lambda: table.facts()["timed_out"])
    table.step()
    table.post("resign", 0)
    record = table.request("GET", "/record").json()
    moves = [(entry["seat"], entry.get("timeout")) for entry in record["log"] if "move" in entry]
    assert moves == [(0, True), (1, None)]
    events = table.state(0)["view"]["events"]
    assert [event["type"] for event in events if event.get("timeout")] == ["mode"]
    assert yanakoi.from_record(record).view(0)["events"] == events
