"""What happens by itself: bots' turns, clocks, and the end of deserted tables."""

import sqlite3
import time
from contextlib import closing

import psutil

from tests.server.api import Table, hear, metric, refused
from tests.server.live import LiveServer, wait_for

DAY = 86_400


def test_a_bots_whole_turn_is_one_version_and_never_comes_before_the_pace(tmp_path):
    with LiveServer(tmp_path, {"YANAKOI_BOT_PACE": "0.2"}) as server:
        table = Table(server, "yanamaki", ["me", "bot:greedy"])
        for _ in range(8):
            table.turn()
            asked = time.monotonic()
            answer = table.step()
            if answer["view"]["to_move"] == 1:
                assert table.turn()[1]["version"] == answer["version"] + 1
                assert time.monotonic() - asked >= 0.19
        assert metric(server, 'yanakoi_moves_total{by="bot"}') >= 1


def test_search_runs_in_a_low_priority_process_that_may_die(tmp_path):
    with LiveServer(tmp_path) as server:
        table = Table(server, seats=["me", "bot:expert"])

        def thinker():
            table.step()
            return psutil.Process(server.process.pid).children()

        (first,) = wait_for(thinker)
        # A new process can be seen a moment before its priority is lowered.
        assert wait_for(lambda: first.nice() > psutil.Process(server.process.pid).nice())
        first.kill()
        (second,) = wait_for(lambda: [child for child in thinker() if child != first])
        assert table.step()
        server.kill()
        wait_for(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)


def test_a_first_start_compiles_in_a_process_of_its_own_which_ends_with_the_server(tmp_path):
    with LiveServer(
        tmp_path, {"YANAKOI_WARM_BOTS": "1", "NUMBA_CACHE_DIR": str(tmp_path / "cold")}
    ) as server:
        (thinker,) = wait_for(psutil.Process(server.process.pid).children)
        (compiler,) = wait_for(thinker.children)
        assert compiler.nice() == thinker.nice() > psutil.Process(server.process.pid).nice()
        server.kill()
        wait_for(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)
        assert not list((tmp_path / "cold").rglob("*_sample*.nbc"))  # it did not just finish its work


def test_when_the_clock_runs_out_a_bot_moves_and_the_table_says_so(live):
    table = Table(live, clock=5)
    with table.socket() as socket:
        before = hear(socket)
        after = hear(socket)
    late = before["facts"]["to_move"]
    assert 0 <= before["facts"]["clock"]["remaining"] <= 5
    assert after["facts"]["timed_out"] == {"seat": late, "version": after["version"]}
    assert [seat["timeouts"] for seat in after["facts"]["seats"]] == [late == 0, late == 1]
    assert after["facts"]["to_move"] == 1 - late and after["facts"]["clock"]["remaining"] > 0
    assert after["facts"]["seats"][late]["bot"] is None


def age(server, table, seconds):
    """Move a table's times into the past, as if the server had been off for so long."""
    with closing(sqlite3.connect(server.folder / "yanakoi.db", timeout=60)) as database, database:
        database.execute(
            """UPDATE tables SET seen_at = seen_at - :by, due_at = due_at - :by,
               state = json_set(state, '$.deadline', json_extract(state, '$.deadline') - :by)
               WHERE id = :id""",
            {"by": seconds, "id": table.id},
        )


def test_an_outage_costs_nobody_their_turn_or_their_table(tmp_path):
    with LiveServer(tmp_path) as server:
        timed, untimed = Table(server, clock=3600), Table(server)
        age(server, timed, 1000)
        server.kill()
        age(server, timed, 7200)
        age(server, untimed, 30 * DAY)
        with closing(sqlite3.connect(tmp_path / "yanakoi.db")) as database, database:
            database.execute("UPDATE uptime SET beat_at = beat_at - 7200")
        server.start()
        assert untimed.step()
        facts = timed.facts()
        assert facts["timed_out"] is None and 2500 < facts["clock"]["remaining"] < 2650


def test_deserted_tables_end_by_themselves_and_active_ones_never_do(tmp_path):
    # A clock adds three turns to the wait, which keeps the first three tables safe on a slow machine.
    with LiveServer(tmp_path, {"YANAKOI_ABANDON_AFTER": "4"}) as server:
        connected = Table(server, clock=3600)
        dropped, by_mail = Table(server, clock=3600), Table(server, clock=3 * DAY)
        watched, unjoined = Table(server), Table(server, join=False)
        with connected.socket(0) as player, watched.socket() as spectator:
            hear(player)
            age(server, dropped, 60)
            age(server, by_mail, DAY)
            with closing(sqlite3.connect(tmp_path / "yanakoi.db", timeout=60)) as database, database:
                database.execute("UPDATE tables SET seen_at = 0 WHERE id = ?", [connected.id])
            hear(spectator, where=lambda state: state["facts"]["status"] == "abandoned")
            wait_for(lambda: unjoined.facts()["status"] == "abandoned")
            assert connected.step() and dropped.step() and by_mail.step()
        state = watched.state(0)
        assert state["view"]["legal_moves"] == watched.state(1)["view"]["legal_moves"] == []
        assert refused(watched.post("moves", 0, {"version": state["version"], "move": "x"})) == (
            409,
            "abandoned",
        )
        assert watched.request("GET", "/record").json()["log"]
