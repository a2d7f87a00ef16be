"""One suite of table tests, over the page's transport to a server and over that to the device."""

import json

import pytest

import yanakoi
from tests.device.player import Refused, Table, new_table, refusal
from tests.records.games import played
from tests.server.described import check
from tests.server.live import LiveServer, wait_for
from tests.site.harness import FileServer
from tests.site.transports import Client
from tests.web.helpers import PHONE, new_page
from yanakoi import records
from yanakoi.coach import lessons

GAME = {"game": "koikoi", "seats": ["me", "bot:easy"]}


@pytest.fixture(scope="module", params=["http", "device"])
def client(request, browser, site, tmp_path_factory):
    on_device = request.param == "device"
    with FileServer(site) if on_device else LiveServer(tmp_path_factory.mktemp("both")) as host:
        page = new_page(browser, host.url, PHONE, service_workers="block")
        page.goto("/")
        client = Client(page, request.param)
        # Until a server's thinking process has started, `greedy` stands in for its bots.
        client.call("upload", records.dumps(played(moves=1)))
        yield client.with_known_deals() if on_device else client
        page.context.close()
    assert [text for text in page.problems if "Failed to load resource" not in text] == []


@pytest.fixture(scope="module")
def finished(client):
    return new_table(client).play()


def test_the_catalogue_and_the_rules_are_the_librarys(client):
    offered = client.ask("GET", "/games")
    assert offered["games"] == {name: yanakoi.describe(name) for name in yanakoi.GAMES}
    assert offered["bots"] == list(yanakoi.BOTS)
    for rules in ({}, {"preset": "japanese"}, {"preset": "japanese", "rounds": 2}):
        options = {"rules" if name == "preset" else name: value for name, value in rules.items()}
        described = client.ask("POST", "/rules", {"game": "koikoi", "rules": rules})
        assert described == yanakoi.describe("koikoi", **options)


@pytest.mark.parametrize(
    ("game", "rules", "players"), [("koikoi", {"rounds": 2}, 2), ("yanamaki", {"preset": "quick"}, 3)]
)
def test_a_seeded_game_against_bots_has_the_record_that_cpython_gives(client, game, rules, players):
    table = new_table(client, game, ["me", *["bot:medium"] * (players - 1)], **rules).play()
    options = {"rules" if name == "preset" else name: value for name, value in rules.items()}
    here = yanakoi.new_game(game, players=players, seed=8, **options)
    while not here.is_over:
        here.play(yanakoi.bot("medium" if here.to_move else "greedy", 8).choose(here.view(here.to_move)))
    record = table.record()
    assert record == records.labelled(here, None, [None, *["medium"] * (players - 1)], record["date"])
    assert table.state()["view"] == here.view(0)


def test_a_new_table_shows_each_asker_only_their_own(client):
    made = client.ask("POST", "/tables", {**GAME, "name": "  Hana "})
    check("Created", made)
    assert (made["seat"], made["version"], made["tokens"]) == (0, 1, [made["token"], None])
    assert [(seat["name"], seat["bot"]) for seat in made["facts"]["seats"]] == [
        ("Hana", None),
        (None, "easy"),
    ]
    dealt = yanakoi.new_game("koikoi", seed=8)
    assert made["view"] == dealt.view(0)
    assert client.ask("GET", f"/tables/{made['table']}")["view"] == dealt.view(None)


def test_a_repeat_with_the_same_key_gives_the_same_table(client):
    first, again, other = (client.ask("POST", "/tables", GAME, key=key * 24) for key in "aab")
    assert (again["table"], again["token"]) == (first["table"], first["token"])
    assert other["table"] != first["table"] and other["token"] != first["token"]


def test_a_move_is_checked_for_token_version_turn_and_legality_and_then_made_once(client):
    table = new_table(client, seats=("me", "me"))
    before = table.state()
    good = {"version": 1, "move": before["view"]["legal_moves"][0]}
    assert refusal(client.ask, "POST", f"{table.path}/moves", good) == (401, "no-token")
    assert refusal(client.ask, "POST", f"{table.path}/moves", good, "wrong") == (401, "bad-token")
    assert refusal(table.post, "moves", {**good, "version": 2}, 1) == (409, "stale-version")
    assert refusal(table.post, "moves", {**good, "move": "fly"}, 1) == (403, "not-your-turn")
    assert refusal(table.post, "moves", {**good, "move": "fly"}) == (422, "illegal-move")
    assert table.state() == before
    after = table.post(f"moves?since={before['view']['event_count']}", good)
    assert after["version"] == 2 and after["view"]["events"][0]["n"] == before["view"]["event_count"] + 1
    assert refusal(table.post, "moves", good) == (409, "stale-version")


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "/nowhere", None, 404, "not-found"),
        ("GET", "/tables/0aaaaaaaaaaaaa", None, 404, "no-table"),
        ("GET", "/records/0aaaaaaaaaaaaa/outline", None, 404, "no-record"),
        ("GET", "/records/0aaaaaaaaaaaaa/review", None, 404, "no-record"),
        ("GET", "/rules", None, 405, "bad-method"),
        ("GET", "/lessons/chess", None, 422, "bad-request"),
        ("GET", "/records/0aaaaaaaaaaaaa/frames?count=101", None, 422, "bad-request"),
        ("POST", "/rules", {"game": "chess"}, 422, "invalid-rules"),
        ("POST", "/tables", None, 422, "bad-request"),
        ("POST", "/tables", {**GAME, "rules": {"seed": 1}}, 422, "invalid-rules"),
        ("POST", "/tables", {**GAME, "seed": 1}, 422, "bad-request"),
        ("POST", "/tables", {**GAME, "seats": ["me", 1]}, 422, "bad-request"),
        ("POST", "/tables", {**GAME, "seats": ["bot:easy"] * 2}, 422, "bad-request"),
        ("POST", "/tables", {**GAME, "seats": ["me", "bot:expert:seconds=99"]}, 422, "unknown-bot"),
        ("POST", "/tables", {**GAME, "name": "\u200b"}, 422, "bad-name"),
        ("POST", "/tables/0aaaaaaaaaaaaa/moves", {"version": 1}, 422, "bad-request"),
        ("POST", "/tables/0aaaaaaaaaaaaa/moves", {"version": True, "move": "x"}, 422, "bad-request"),
        ("POST", "/my-tables", {"tables": [{"table": "a", "token": "b", "seat": 0}]}, 422, "bad-request"),
        ("POST", "/statistics", {"tables": [{"table": "a", "token": "b"}] * 26}, 422, "bad-request"),
        ("POST", "/advice", {"round": 13}, 422, "bad-request"),
    ],
)
def test_a_bad_request_gets_its_status_and_code(client, method, path, body, status, code):
    assert refusal(client.ask, method, path, body) == (status, code)


def test_people_who_pass_one_device_each_have_a_hand_and_no_hints(client):
    table = new_table(client, seats=("me", "me"))
    assert not set(table.state(0)["view"]["hand"]) & set(table.state(1)["view"]["hand"])
    assert refusal(table.post, "hint", {}) == (403, "hints-off")
    assert table.play().record()["result"]["winners"] == table.state(1)["view"]["winners"]


def test_a_preview_stores_nothing_and_reveals_nothing(client):
    table = new_table(client, "yanamaki", ("me", "me"))
    game = yanakoi.new_game("yanamaki", "quick", seed=8)
    game.play(opening := game.legal_moves()[0])
    before = table.post("moves", {"version": 1, "move": opening})
    moves = []
    while not moves or "draw 1" not in game.preview(moves)["legal_moves"]:
        moves.append(yanakoi.bot("greedy").choose(game.preview(moves)))
    assert table.post("preview", {"moves": moves, "version": 2}, 1)["view"] == game.preview(moves)
    assert refusal(table.post, "preview", {"moves": [*moves, "draw 1"]}, 1) == (422, "illegal-move")
    assert table.state() == before


def test_the_feed_brings_each_event_once_with_the_bots_turns(client):
    table = new_table(client)
    client.call("listen", [table.id, table.tokens[0]])
    client.heard("(message) => message.type === 'state'")
    end = table.play().state()
    states = [
        m for m in client.heard(f"(m) => m.view && m.version === {end['version']}") if m["type"] == "state"
    ]
    versions = [state["version"] for state in states]
    assert versions == sorted(set(versions))
    assert [event for state in states for event in state["view"]["events"]] == end["view"]["events"]


def test_the_feed_refuses_a_wrong_token(client, finished):
    client.call("listen", [finished.id, "wrong"])
    assert [message["error"] for message in client.heard("(message) => message.error")] == ["bad-token"]


def test_after_a_resignation_the_bots_finish_and_a_rematch_has_the_same_seats(client):
    table = new_table(client, "yanamaki", ("me", "bot:easy", "bot:medium"))
    assert refusal(table.record) == refusal(table.post, "rematch") == (409, "not-over")
    assert table.post("resign")["facts"]["seats"][0]["outcome"] == "lost"
    assert table.turn() is None
    assert refusal(table.post, "resign") == (409, "game-over")
    following = table.post("rematch")["facts"]["rematch"]["table"]
    assert table.post("rematch")["facts"]["rematch"] == {"wanted": [0], "table": following}
    facts = table.on(client, following).turn()["facts"]
    assert (facts["status"], [seat["bot"] for seat in facts["seats"]]) == (
        "playing",
        [None, "easy", "medium"],
    )


def test_my_tables_and_statistics_tell_only_of_the_seats_held(client, finished):
    playing, strangers = new_table(client), new_table(client)
    held = [finished.held, playing.held, {**strangers.held, "token": "wrong"}, {"table": "?", "token": "?"}]
    listed = client.ask("POST", "/my-tables", {"tables": held})
    check("Summaries", listed)
    assert [(each["table"], each["facts"]["status"]) for each in listed["tables"]] == [
        (playing.id, "playing"),
        (finished.id, "over"),
    ]
    statistics = client.ask("POST", "/statistics", {"tables": held})
    check("Statistics", statistics)
    [row] = statistics["games"]
    assert (row["table"], row["opponents"]) == (finished.id, [{"name": None, "bot": "medium"}])
    assert row["result"] == finished.state()["facts"]["seats"][0]["outcome"]


@pytest.mark.parametrize("game", yanakoi.GAMES)
def test_a_lesson_has_its_script_and_its_deal(client, game):
    assert client.ask("GET", f"/lessons/{game}") == json.loads(json.dumps(lessons.script(game)))
    made = client.ask("POST", f"/lessons/{game}")
    assert (made["facts"]["tag"], made["view"]) == ("lesson", lessons.lesson(game).view(0))


def test_a_record_is_uploaded_stepped_through_saved_and_played_on_from(client):
    record = records.labelled(played(rounds=1), ["花子", None], date="2025-03-04")
    uploaded = client.call("upload", records.dumps(record))
    assert client.call("upload", "\ufeff" + json.dumps(record)) == uploaded
    assert refusal(client.call, "upload", "{}") == (422, "invalid-record")
    path = f"/records/{uploaded['record']}"
    with client.page.expect_download() as saved:
        client.call("save", path)
    assert saved.value.suggested_filename == f"koikoi-2025-03-04-{uploaded['record'][:6]}.json"
    assert saved.value.path().read_text(encoding="utf-8") == records.dumps(record)
    assert client.ask("GET", path) == record
    positions = [game.copy() for game, _ in records.steps(record)]
    assert len(client.ask("GET", f"{path}/outline")["steps"]) == len(positions) - 1
    frames = client.ask("GET", f"{path}/frames?seat=1&start=2&count=3")["frames"]
    assert [frame["hands"] for frame in frames] == [game.position()["hands"] for game in positions[2:5]]
    seat = positions[4].to_move
    made = client.ask("POST", f"{path}/tables", {"step": 4, "seat": seat, "bot": "easy"})
    assert (made["facts"]["tag"], made["view"]) == ("practice", positions[4].view(seat))
    assert Table(client, made["table"], made["tokens"]).play().record()["result"]


def test_a_hint_is_a_legal_move_with_its_reasons(client):
    table = new_table(client)
    hint = wait_for(lambda: table.post("hint", {"version": 1}), 300, pause=1)
    check("Hint", hint)
    assert hint["move"] in table.state()["view"]["legal_moves"]


def test_a_review_grades_as_the_library_does_and_enters_the_statistics(client):
    table = new_table(client, seats=("me", "me")).play(3)
    path = f"/records/{table.id}/review"
    assert refusal(client.ask, "POST", path) == (409, "not-over")
    table.post("resign")
    assert client.ask("GET", path) == {"status": "none", "progress": 0, "review": None}
    assert client.ask("POST", path)["status"] in ("running", "ready")
    review = wait_for(lambda: client.ask("GET", path)["review"], 300, pause=0.2)
    expected = records.review(table.record())["moves"]
    assert [move["win"] for move in review["moves"]] == pytest.approx(
        [move["win"] for move in expected], abs=0.01
    )
    [row] = client.ask("POST", "/statistics", {"tables": [table.held]})["games"]
    assert row["review"] == review["seats"][0]


def test_the_adviser_ranks_the_cards_in_hand(client):
    view = yanakoi.new_game("koikoi", seed=8).view(0)
    advice = client.ask("POST", "/advice", {"hand": view["hand"], "field": view["field"]})
    assert {each["move"] for each in advice["moves"]} == set(view["legal_moves"])


def unaided_table(client, seats=("me", "me"), **more):
    request = {"game": "yanamaki", "rules": {"preset": "brisk"}, "seats": list(seats), **more}
    made = client.ask("POST", "/tables", request)
    return Table(client, made["table"], made["tokens"])


def test_an_unaided_table_counts_each_seats_tiles_once_and_its_rematch_is_unaided(client):
    table = unaided_table(client, unaided=True).play(1)
    state = table.state(1)
    view, mode = state["view"], state["view"]["mode"]
    assert state["facts"]["unaided"] and [seat["unaided"] for seat in state["facts"]["seats"]] == [True, True]
    right = next(move for move in view["legal_moves"] if move.startswith(("up", "down", "match")))
    wrong = {
        "version": state["version"],
        "moves": [next(m for m in state["tries"] if m not in view["legal_moves"])],
    }
    tried = table.post("tries", wrong, 1)
    check("Tried", tried)
    assert tried["refusal"]["code"] and tried["view"] == view
    assert refusal(table.post, "tries", wrong, 1) == (409, "stale-version")
    assert table.post("tries", {**wrong, "version": tried["version"]}, 1) == tried
    assert refusal(table.post, "tries", {"version": tried["version"], "moves": ["fly"]}, 1) == (
        422,
        "illegal-move",
    )
    assert refusal(table.post, "tries", {"version": tried["version"], "moves": []}, 1) == (422, "bad-request")
    for _ in range(2):
        assert "keep" in table.post("preview", {"moves": [right]}, 1)["tries"]
    turn = {"version": tried["version"], "moves": [right, "keep"]}
    table.post("moves", turn, 1)
    assert refusal(table.post, "moves", turn, 1) == (409, "stale-version")
    assert table.state(1)["tally"] == {mode: {"placed": 1, "first_time": 0, "refused": 1}}
    assert table.state(0)["tally"] == client.ask("GET", table.path)["tally"] == {}
    assert refusal(table.post, "unaided", {"unaided": False}) == (403, "unaided-fixed")
    table.post("resign")
    again = table.on(client, table.post("rematch")["facts"]["rematch"]["table"]).state(1)
    assert (again["facts"]["unaided"], again["tally"]) == (True, {})


def test_a_player_chooses_unaided_play_for_their_own_seat_and_then_gets_no_hint(client):
    table = unaided_table(client, ("me", "bot:easy"))
    assert table.state()["tries"] is None
    assert refusal(table.post, "tries", {"version": 1, "moves": ["mode even"]}) == (422, "bad-request")
    state = table.post("unaided", {"unaided": True})
    facts = state["facts"]
    assert (facts["unaided"], facts["hints_allowed"], len(state["tries"])) == (False, False, 11)
    assert [seat["unaided"] for seat in facts["seats"]] == [True, False]
    assert refusal(table.post, "hint", {}) == (403, "hints-off")
    assert table.post("unaided", {"unaided": False})["facts"]["hints_allowed"]


def test_a_game_without_unaided_play_refuses_it(client):
    with pytest.raises(Refused, match="Koi-Koi has no unaided play"):
        client.ask("POST", "/tables", {**GAME, "unaided": True})
    assert refusal(new_table(client).post, "unaided", {"unaided": True}) == (422, "bad-request")
