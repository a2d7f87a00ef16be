"""Making tables, sitting down and playing, over HTTP."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

import yanakoi
from tests.server.api import Table, bearer, refused
from tests.server.live import wait_for

SHORT = {"koikoi": {"rounds": 2}, "yanamaki": {"turn_limit": 10}}


@pytest.mark.parametrize(
    ("game", "seats"), [("koikoi", ["me", "bot:greedy"]), ("yanamaki", ["bot:random", "me", "open"])]
)
def test_a_game_is_played_to_its_end_and_its_record_replays(live, game, seats):
    table = Table(live, game, seats, SHORT[game], name="Hana")
    assert refused(table.request("GET", "/record")) == (409, "not-over")
    record = table.finish()
    replayed = yanakoi.from_record(record)
    assert replayed.is_over
    assert replayed.view(table.made["seat"]) == table.state(table.made["seat"])["view"]
    assert record["names"] == (["Hana", None] if game == "koikoi" else [None, "Hana", "Friend"])
    assert record["bots"] == ([None, "greedy"] if game == "koikoi" else ["random", None, None])
    assert datetime.fromisoformat(record["date"]).tzinfo
    assert refused(
        table.post("moves", table.made["seat"], {"version": table.state()["version"], "move": "x"})
    ) == (
        409,
        "game-over",
    )


def test_the_deal_waits_until_all_seats_are_taken(live):
    table = Table(live, "yanamaki", ["me", "open", "open"], join=False)
    assert table.made["view"] is None
    assert refused(table.post("moves", 0, {"version": 1, "move": "keep"})) == (409, "not-started")
    assert table.join().json()["view"] is None
    last = table.join().json()
    assert (last["seat"], len(last["view"]["hand"]), last["facts"]["status"]) == (2, 15, "playing")
    assert refused(table.join()) == (409, "table-full")


def test_only_a_public_table_is_listed_and_needs_no_invite(live):
    private, public = Table(live, join=False), Table(live, join=False, public=True)
    listed = [entry["table"] for entry in live.http.get("/api/tables").json()["tables"]]
    assert public.id in listed and private.id not in listed
    assert refused(private.post("join", body={"name": "Eve"})) == (403, "bad-invite")
    assert refused(private.post("join", body={"name": "Eve", "invite": public.invite})) == (403, "bad-invite")
    assert public.post("join", body={"name": "Eve"}).json()["seat"] == 1


def test_a_move_is_checked_for_token_then_version_then_turn_then_legality(live):
    table = Table(live)
    seat, state = table.turn()
    wrong = {"version": state["version"], "move": "play nothing"}
    table.tokens["stranger"] = Table(live).tokens[0]
    assert refused(table.post("moves", None, wrong)) == (401, "no-token")
    assert refused(table.post("moves", "stranger", wrong)) == (401, "bad-token")
    assert refused(table.request("GET", "", "stranger")) == (401, "bad-token")
    assert refused(table.post("moves", seat, wrong | {"version": 1})) == (409, "stale-version")
    assert refused(table.post("moves", 1 - seat, wrong)) == (403, "not-your-turn")
    assert refused(table.post("moves", seat, wrong)) == (422, "illegal-move")
    assert refused(table.post("moves", seat, {"version": state["version"]})) == (422, "bad-request")
    assert table.turn() == (seat, state)


def test_a_double_click_makes_one_move(live):
    table = Table(live)
    seat, state = table.turn()
    body = {"version": state["version"], "move": state["view"]["legal_moves"][0]}
    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(pool.map(lambda _: table.post("moves", seat, body).status_code, range(6)))
    assert statuses == [200] + [409] * 5
    assert table.state()["version"] == state["version"] + 1


def test_a_move_is_the_same_whichever_way_its_request_is_spelt(live):
    table = Table(live)
    seat, state = table.turn()
    response = live.http.post(
        f"/api/tables/{table.id}/moves?since=0&unused=1",
        json={"version": state["version"], "move": f"  {state['view']['legal_moves'][0].upper()} "},
        headers={
            "Authorization": f"bearer {table.tokens[seat]}",
            "Content-Type": "application/json; charset=utf-8",
        },
    )
    assert response.json() == table.state(seat)
    answer = table.step()
    assert answer == table.state(answer["facts"]["seat"])


def test_since_leaves_out_earlier_events(live):
    table = Table(live)
    before = table.state()["view"]["event_count"]
    table.step()
    everything = table.state(0)["view"]["events"]
    assert table.state(0, since=before)["view"]["events"] == everything[before:] != []


def at_a_run(live):
    """A Yana Maki table whose mover can start a run with a plain tile, and that move."""
    with live.dealing(2):
        table = Table(live, "yanamaki")
    table.step()
    return table, *table.turn(), "up wari-11"


def test_a_preview_stores_nothing_and_reveals_nothing(live):
    table, seat, state, lay = at_a_run(live)
    preview = table.post("preview", seat, {"moves": [lay]}).json()
    assert (preview["version"], preview["view"]["laid"]) == (state["version"], 1)
    assert refused(table.post("preview", seat, {"moves": [lay, "draw 1"]})) == (422, "illegal-move")
    assert refused(table.post("preview", 1 - seat, {"moves": [lay]})) == (403, "not-your-turn")
    assert refused(table.post("preview", None, {"moves": [lay]})) == (401, "no-token")
    assert table.turn() == (seat, state)


def test_several_moves_are_played_as_one_or_not_at_all(live):
    table, seat, state, lay = at_a_run(live)
    version = {"version": state["version"]}
    assert refused(table.post("moves", seat, version | {"moves": [lay, "fly"]})) == (422, "illegal-move")
    peek = table.post("moves", seat, version | {"moves": [lay, "draw 1", "fly"]})
    assert "reveal" in peek.json()["message"]
    assert table.turn() == (seat, state)
    done = table.post("moves", seat, version | {"moves": [lay, "draw 1"]}).json()
    assert (done["version"], done["view"]["to_move"]) == (state["version"] + 1, 1 - seat)


def test_people_who_pass_one_device_get_a_token_each(live):
    table = Table(live, "yanamaki", ["me", "bot:greedy", "me"], names=["Ana", None, "Ben"])
    assert table.made["token"] == table.tokens[0] != table.tokens[2] and table.tokens[1] is None
    assert table.state(0)["view"]["hand"] != table.state(2)["view"]["hand"]
    assert [seat["name"] for seat in table.facts()["seats"]] == ["Ana", None, "Ben"]


@pytest.mark.parametrize(
    ("seats", "online", "hints"),
    [(["me", "bot:greedy"], False, True), (["me", "me"], False, False), (["me", "open"], True, False)],
)
def test_hints_are_off_between_people(live, seats, online, hints):
    facts = Table(live, seats=seats).facts()
    assert (facts["online"], facts["hints_allowed"]) == (online, hints)


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"game": "poker"}, "invalid-rules", "koikoi"),
        ({"rules": {"preset": "nope"}}, "invalid-rules", "standard"),
        ({"rules": {"rounds": 0}}, "invalid-rules", "rounds"),
        ({"rules": {"seed": 1}}, "invalid-rules", "unknown option 'seed'"),
        ({"rules": {"name": 1, "rules": 2}}, "invalid-rules", "unknown option"),
        ({"seed": 1}, "bad-request", "seed"),
        ({"seats": ["me"]}, "invalid-rules", "players"),
        ({"seats": ["open", "open"]}, "bad-request", '"me"'),
        ({"seats": ["me", "you"]}, "bad-request", "'you'"),
        ({"seats": ["me", "bot:greedy:seconds=999"]}, "unknown-bot", "greedy"),
        ({"seats": ["me", "bot:my_package.my_module:MyBot"]}, "unknown-bot", "greedy"),
        ({"seats": ["me", "bot:./bot.py"]}, "unknown-bot", "greedy"),
        ({"clock": 1}, "bad-request", "clock"),
        ({"name": "x" * 41}, "bad-name", "40"),
        ({"name": " \u200b "}, "bad-name", "40"),
        ({"name": "a\x1b[2J"}, "bad-name", "control"),
        ({"name": "a\u202eb"}, "bad-name", "control"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(live, change, code, words):
    response = live.http.post("/api/tables", json={"game": "koikoi", "seats": ["me", "open"]} | change)
    assert refused(response) == (422, code)
    assert words in response.json()["message"]


@pytest.mark.parametrize("name", ["<b>Ana</b>", "O'Neill\"; --", "花子", "Núria 👩‍👧"])
def test_a_name_comes_back_as_it_was_typed(live, name):
    table = Table(live, join=False)
    table.join(f"  {name} ")
    assert table.facts()["seats"][1]["name"] == name


def test_resigning_a_game_of_two_ends_it(live):
    table = Table(live)
    waiting = 1 - table.facts()["to_move"]
    assert table.post("resign", waiting).json()["view"]["winners"] == [1 - waiting]
    assert refused(table.post("resign", waiting)) == (409, "game-over")


def test_a_bot_takes_the_seat_of_one_of_three_who_resigns(live):
    table = Table(live, "yanamaki", ["me", "open", "open"])
    state = table.post("resign", 0).json()
    assert state["facts"]["status"] == "playing" and state["facts"]["seats"][0]["bot"]
    seat, state = table.turn()
    assert seat == 1 and state["view"]["mode"]
    assert refused(table.post("moves", 0, {"version": state["version"], "move": "keep"})) == (403, "resigned")


def test_a_game_that_its_only_person_resigns_is_played_out(live):
    table = Table(live, "yanamaki", ["me", "bot:greedy", "bot:greedy"])
    table.post("resign", 0)
    wait_for(lambda: table.facts()["status"] == "over")
    assert table.state()["view"]["resigned"] == [0]


def test_a_rematch_starts_when_everyone_has_asked_and_keeps_the_tokens(live):
    table = Table(live, rules={"rounds": 3}, clock=600, name="Ana")
    assert refused(table.post("rematch", 0)) == (409, "not-over")
    table.post("resign", 0)
    for _ in range(2):
        assert table.post("rematch", 0).json()["facts"]["rematch"] == {"wanted": [0], "table": None}
    sequel = table.post("rematch", 1).json()["facts"]["rematch"]["table"]
    assert table.post("rematch", 0).json()["facts"]["rematch"]["table"] == sequel
    table.id = sequel
    facts = table.state(1)["facts"]
    assert (facts["seat"], facts["status"], facts["rules"]["rounds"]) == (1, "playing", 3)
    assert (facts["clock"]["seconds"], facts["seats"][0]["name"]) == (600, "Ana")
    assert table.step()


def test_before_the_deal_a_guest_may_leave_and_the_host_may_start_with_bots(live):
    table = Table(live, "yanamaki", ["me", "open", "open"], join=False)
    table.join()
    assert refused(table.post("start", 1, {"bot": "greedy"})) == (403, "not-host")
    assert refused(table.request("GET", "/invite", 1)) == (403, "not-host")
    assert table.request("GET", "/invite", 0).json() == {"invite": table.invite}
    assert table.post("leave", 1).json()["facts"]["seats"][1]["kind"] == "open"
    assert refused(table.request("GET", "", 1)) == (401, "bad-token")
    started = table.post("start", 0, {"bot": "greedy"}).json()["facts"]
    assert [seat["bot"] for seat in started["seats"]] == [None, "greedy", "greedy"]
    assert refused(table.post("leave", 0)) == (409, "already-started")


def test_the_hosts_leaving_closes_the_table(live):
    table = Table(live, join=False)
    assert table.post("leave", 0).json()["facts"]["status"] == "abandoned"
    assert refused(table.join()) == (409, "abandoned")
    assert refused(table.request("GET", "/record")) == (409, "abandoned")


def test_my_tables_are_those_whose_token_i_hold(live):
    mine, other = Table(live), Table(live)
    held = [(mine.id, mine.tokens[1]), (other.id, mine.tokens[0]), ("gone\0", "x")]
    body = {"tables": [{"table": table, "token": token} for table, token in held]}
    found = live.http.post("/api/my-tables", json=body).json()["tables"]
    assert [(entry["table"], entry["facts"]["seat"]) for entry in found] == [(mine.id, 1)]


def test_every_error_has_the_one_shape(live):
    assert refused(live.http.get("/api/tables/aaaaaaaaaaaaaa")) == (404, "no-table")
    assert refused(live.http.get("/api/tables/%00", headers=bearer("x"))) == (404, "no-table")
    assert refused(live.http.get("/api/nothing")) == (404, "not-found")
    assert refused(live.http.delete("/api/tables")) == (405, "bad-method")
    as_json = {"Content-Type": "application/json"}
    for content in (b"{", b"[" * 50_000, b"\xff\xfe\xfd", b'{"game": "\\ud800", "\\ud800": 1}', b""):
        assert refused(live.http.post("/api/tables", content=content, headers=as_json)) == (
            422,
            "bad-request",
        )
    assert "Content-Type" in live.http.post("/api/tables", data={"game": "koikoi"}).json()["message"]


def test_games_and_rules_are_described(live):
    catalogue = live.http.get("/api/games").json()
    assert catalogue["games"]["yanamaki"] == yanakoi.describe("yanamaki")
    assert catalogue["bots"] == list(yanakoi.BOTS)
    asked = live.http.post(
        "/api/rules", json={"game": "koikoi", "rules": {"preset": "japanese", "rounds": 3}}
    )
    assert asked.json() == yanakoi.describe("koikoi", "japanese", rounds=3)
