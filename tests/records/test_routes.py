"""Records, reviews, statistics and advice through a real server."""

import json
from contextlib import ExitStack

import pytest

import yanakoi
from tests.records.games import koikoi_ai, played
from tests.server.api import Table, bearer, refused
from tests.server.described import check
from tests.server.live import LiveServer, wait_for
from tests.server.postgres import Postgres
from yanakoi import records

RECORD = records.labelled(played(rounds=2), ["愛子\x00", None], [None, "greedy"], "2026-03-21")


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("records")) as server:
        yield server


def upload(server, data, encoding="utf-8"):
    response = server.http.post("/api/records", content=json.dumps(data).encode(encoding))
    assert response.status_code == 201, response.text
    return f"/api/records/{response.json()['record']}"


def reviewed(server, path):
    return wait_for(lambda: server.http.post(f"{path}/review").json()["review"], 350, pause=0.1)


def statistics(server, *seats):
    tables = [{"table": table, "token": token} for table, token in seats]
    check("Statistics", answer := server.http.post("/api/statistics", json={"tables": tables}).json())
    return answer["games"]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_an_upload_and_its_review_are_stored_and_a_killed_review_starts_again(tmp_path, database):
    expected = records.review(RECORD)
    check("Review", expected)
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).new_database() if database == "postgresql" else None
        server = stack.enter_context(LiveServer(tmp_path, {"YANAKOI_TAKEOVER_AFTER": "1"}, url))
        path = upload(server, RECORD, "utf-16")
        assert upload(server, RECORD) == path
        assert server.http.get(f"{path}/review").json() == {"status": "none", "progress": 0, "review": None}
        assert server.http.post(f"{path}/review").json()["status"] == "running"
        server.kill()
        server.start()
        assert reviewed(server, path) == expected
        assert server.http.get(f"{path}/review").json() == {
            "status": "ready",
            "progress": 1,
            "review": expected,
        }
        download = server.http.get(path)
        assert records.loads(download.content) == RECORD
        assert download.headers["content-disposition"].startswith('attachment; filename="koikoi-2026-03-21-')
        assert refused(server.http.get("/api/records/%00/review")) == (404, "no-record")


def test_a_bad_upload_is_refused_with_its_cause(live):
    data, _ = koikoi_ai()
    upload(live, data)
    data["record"]["round2"]["turn1"]["playerInTurn"] = 0
    response = live.http.post("/api/records", content=json.dumps(data))
    assert refused(response) == (422, "invalid-record") and "round 2, turn 1" in response.text
    assert refused(live.http.post("/api/records", content=b"[" * 900_000)) == (422, "invalid-record")
    assert refused(live.http.post("/api/records", content=b" " * 5_000_001)) == (413, "too-large")


def test_nothing_of_a_game_in_play_or_not_yet_dealt_can_be_studied(live):
    playing, closed = Table(live), Table(live, join=False)
    closed.post("leave", 0)
    for table, code in ((playing, "not-over"), (closed, "abandoned")):
        path, headers = f"/api/records/{table.id}", bearer(table.tokens[0])
        for route in ("", "/outline", "/frames", "/review"):
            assert refused(live.http.get(path + route, headers=headers)) == (409, code)
        assert refused(live.http.post(f"{path}/review", headers=headers)) == (409, code)
        assert refused(live.http.post(f"{path}/tables", json={"step": 0, "seat": 0})) == (409, code)
        assert statistics(live, (table.id, table.tokens[0])) == []


def test_frames_are_each_seats_own_views_with_every_event_once(live):
    path = upload(live, RECORD)
    steps = live.http.get(f"{path}/outline").json()["steps"]
    assert {step["stage"] for step in steps} == {1, 2}
    batches = [live.http.get(f"{path}/frames?seat=1&start={start}&count=7") for start in range(0, 99, 7)]
    frames = [frame for batch in batches for frame in batch.json()["frames"]]
    assert len(frames) == len(steps) + 1
    for frame, (game, _) in zip(frames, records.steps(RECORD), strict=True):
        assert frame["view"] | {"events": []} == game.view(1, game.event_count)
        assert frame["hands"] == game.position()["hands"]
    told = [event for frame in frames for event in frame["view"]["events"]]
    assert told == yanakoi.from_record(RECORD).view(1)["events"]
    assert refused(live.http.get(f"{path}/frames?seat=2")) == (422, "bad-request")


def test_any_position_can_be_played_on_even_after_a_resignation(live):
    game = played("yanamaki", ["greedy"] * 3, moves=12)
    game.resign(game.to_move)
    path, seat = upload(live, game.record()), game.to_move
    made = live.http.post(f"{path}/tables", json={"step": 13, "seat": seat, "bot": "greedy"}).json()
    assert made["view"]["hand"] == game.view(seat)["hand"] and made["view"]["resigned"] == []
    move = {"version": made["version"], "move": made["view"]["legal_moves"][0]}
    assert live.http.post(
        f"/api/tables/{made['table']}/moves", json=move, headers=bearer(made["token"])
    ).is_success
    for wrong in ({"step": 14}, {"seat": 3}, {"bot": "os:system"}):
        assert live.http.post(f"{path}/tables", json={"step": 0, "seat": 0} | wrong).status_code == 422


def test_statistics_tell_results_yaku_calls_and_loss_to_the_seat_alone(live):
    table, offered = Table(live, seats=["me", "me"], rules={"rounds": 12}, names=["Ann", "Bo"]), {}
    while turn := table.turn():
        seat, state = turn
        view = state["view"]
        move = yanakoi.bot("greedy").choose(view)
        if move == "stop":
            move, offered[view["round"]] = "koikoi", (seat, view["stop"]["total"])
        table.post("moves", seat, {"version": state["version"], "move": move})
    game = yanakoi.from_record(table.request("GET", "/record").json())
    seat = next(iter(offered.values()))[0]
    held = (table.id, table.tokens[seat])
    [row] = statistics(live, held, ("nothing", "x"))
    assert row["opponents"] == [{"name": ["Bo", "Ann"][seat], "bot": None}] and row["review"] is None
    assert row["result"] == {(seat,): "won", (0, 1): "shared"}.get(tuple(game.winners), "lost")
    assert sum(row["yaku"].values()) == sum(len(r["yaku"]) for r in game.rounds if r["winner"] == seat)
    margins = [each["points"][seat] - each["points"][1 - seat] for each in game.rounds]
    assert row["calls"] == [
        {"offered": points, "got": margins[number - 1]}
        for number, (caller, points) in offered.items()
        if caller == seat
    ]
    assert statistics(live, (table.id, "not the token")) == []

    table = Table(live, seats=["me", "bot:greedy"], rules={"rounds": 1})
    table.finish()
    review = reviewed(live, f"/api/records/{table.id}")
    assert statistics(live, (table.id, table.tokens[0]))[0]["review"] == review["seats"][0]


def test_the_adviser_works_out_the_rest_of_any_position_from_what_a_player_sees(live):
    questions, seen = {"play": "play", "take-drawn": "take", "decide": "decide"}, set()
    for game, _ in records.steps(
        played(bots=("random", "random"), seed=2, rules="japanese", rounds=4).record()
    ):
        view = game.view(game.to_move)
        case = (view["phase"], view["dealer"] == view["seat"])
        if view["phase"] not in questions or case in seen or len(view["hand"]) > 6:
            continue
        seen.add(case)
        order = slice(None, None, -1 if view["seat"] else 1)
        body = {key: view[key][order] for key in ("captured", "calls", "called_at", "scores")}
        body |= {key: view[key] for key in ("rules", "hand", "field", "round")}
        body |= {"question": questions[view["phase"]], "turned": view["pending"]}
        advice = live.http.post("/api/advice", json=body).json()
        check("Advice", advice)
        assert (advice["problem"], advice["missing"]) == (None, 0)
        assert sorted(move["move"] for move in advice["moves"]) == sorted(view["legal_moves"])
        assert [score["yaku"] for score in advice["scores"]] == view["yaku"][order]
        assert view["stop"] in (None, advice["scores"][0])
    assert {phase for phase, _ in seen} == set(questions) and {dealt for _, dealt in seen} == {True, False}


def test_the_adviser_scores_captures_alone_and_names_what_is_wrong(live):
    def ask(**body):
        return live.http.post("/api/advice", json=body)

    lights = ["jan-crane", "mar-curtain", "aug-moon", "dec-phoenix"]
    advice = ask(captured=[lights, []], called_at=[0, 1]).json()
    assert (advice["scores"][0]["total"], advice["problem"]) == (40, "no-hand")
    assert ask(hand=["jan-crane"], question="decide").json()["problem"] == "no-yaku"
    assert ask(hand=["jan-crane"], round=5, rules={"rounds": 3}).json()["problem"] == "impossible"
    assert ask(hand=lights, field=["jan-ribbon"]).json()["missing"] == 23
    for wrong in ({"round": 13}, {"round": "1"}, {"calls": [1]}, {"hand": ["x" * 41]}, {"dealer": 0}):
        assert refused(ask(**wrong)) == (422, "bad-request")
    for cards in (["jan-crane"], ["joker"]):
        assert refused(ask(hand=["jan-crane"], field=cards)) == (422, "invalid-position")
