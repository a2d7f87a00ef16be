"""The fullest field and hand, from a small phone to a desk."""

from itertools import combinations

import pytest

import yanakoi
from tests.games.setups import koikoi, play, yanamaki
from tests.web.helpers import DESK, PHONE, SIDEWAYS, check_fits, make_move, settle, wait_for_turn
from tests.web.staged import BLANK, Staged

SIZES = [PHONE, SIDEWAYS, (390, 844), (844, 390), (768, 1024), DESK]
SMALLEST_TARGET = 24


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    settle(page)


def check_clear(page, selector, count):
    """So many things match, each big enough to tap, with nothing over any part of it."""
    found = page.eval_on_selector_all(
        selector,
        """(all) => all.map((each) => {
          const box = each.getBoundingClientRect();
          const points = [[0.5, 0.5], [0.2, 0.12], [0.8, 0.88]]
            .map(([x, y]) => document.elementFromPoint(box.x + box.width * x, box.y + box.height * y));
          return { ...box.toJSON(), bare: points.every((hit) => each.contains(hit)), name: each.ariaLabel };
        })""",
    )
    size = page.viewport_size
    assert len(found) == count
    assert [each for each in found if not each["bare"] or each["width"] < SMALLEST_TARGET] == [], size
    for a, b in combinations(found, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 0.5, (size, a["name"], b["name"])
    check_fits(page)


def test_on_a_field_of_sixteen_each_card_can_be_seen_chosen_and_matched(open_page, live_server):
    page = open_page(BLANK, size=PHONE, touch=True)
    months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "dec"]
    field = [f"{month}-plain1" for month in months] + [f"{month}-plain2" for month in months[-4:]]
    hand = "crane warbler curtain cuckoo bridge butterflies boar phoenix"
    game = koikoi(hand, " ".join([*field, "lightning"]), pile="jan-plain2", rules="extended")
    table = Staged(live_server, game).open(page)
    for size in [*SIZES, PHONE]:
        resize(page, size)
        check_clear(page, ".mat .piece:not([data-piece=back]), .hand.mine .piece", 24)
    for move in ("play dec-phoenix", "take dec-plain2"):
        wait_for_turn(page)
        make_move(page, "tap", move)
    page.wait_for_selector('.captured.mine [data-piece="dec-plain2"]')
    assert "dec-plain2" in table.view()["captured"][0]


@pytest.mark.parametrize("locale", ["en", "es"])
def test_the_longest_stop_or_call_prompt_leaves_the_field_and_hand_in_sight(open_page, live_server, locale):
    page = open_page(BLANK, size=PHONE, locale=locale)
    game = koikoi(
        "crane may-plain1 apr-plain1",
        "jan-plain1 may-plain2 apr-plain2 feb-plain1",
        mine="curtain moon sake phoenix aug-plain1 aug-plain2 geese mar-plain1",
        theirs="boar deer jan-ribbon feb-ribbon jul-ribbon nov-ribbon jul-plain2 oct-plain2",
        pile="jun-plain1",
        rules="extended",
    )
    Staged(live_server, play(game, "play jan-crane")).open(page)
    for size in SIZES:
        resize(page, size)
        check_clear(page, ".field-cards .piece, .hand.mine .piece, .decision button", 8)


def test_a_hand_of_fifty_tiles_has_no_overlap(open_page, live_server):
    page = open_page(BLANK, size=PHONE, touch=True, locale="ca")
    pack = [f"{culture}-{number}" for culture in ("moche", "nazca", "wari") for number in range(1, 16)]
    hand = " ".join([*pack, "black", "2", "3", "4", "5"])
    game = yanamaki(hand, mode="odd", top=9, others=(" ".join(pack[:40]), "8 9", "10 11"))
    Staged(live_server, game).open(page)
    page.tap('.hand [data-piece="wari-15"]')
    for size in SIZES:
        resize(page, size)
        check_clear(page, ".hand .piece, .actions button", 52)


def clipped(page, selector):
    script = """(all) => all
      .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2)
      .map((each) => each.textContent)"""
    return page.eval_on_selector_all(selector, script)


def test_four_names_can_be_read_on_a_phone_beside_a_clock(open_page, live_server):
    page = open_page(BLANK, size=PHONE)
    names = ["Margarita", "Montserrat", "Maximiliano", "María José"]
    request = {"game": "yanamaki", "seats": ["me", "open", "open", "open"], "name": names[0], "clock": 300}
    made = live_server.http.post("/api/tables", json=request).json()
    for name in names[1:]:
        live_server.http.post(
            f"/api/tables/{made['table']}/join", json={"name": name, "invite": made["invite"]}
        )
    entry = {"id": made["table"], "game": "yanamaki", "tokens": {"0": made["token"]}, "dealt": True}
    page.evaluate("(entry) => { localStorage['yanakoi.tables'] = JSON.stringify([entry]) }", entry)
    page.goto(f"/#/table/{made['table']}")
    page.wait_for_selector(".plate .turn-clock")
    assert sorted(page.locator(".plate-name").all_inner_texts()) == sorted(names)
    assert clipped(page, ".plate-name") == []
    check_fits(page)


def test_the_labels_on_a_phone_are_over_ten_pixels(open_page, live_server):
    page = open_page(BLANK, size=PHONE, locale="es")
    Staged(live_server, koikoi("crane", "boar", mine="moon geese jan-ribbon jan-plain1")).open(page)
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.eval_on_selector_all(".kind-label, .yaku-label", sizes)) > 10
    assert clipped(page, ".kind-label span") == []


def test_a_replay_with_both_hands_face_up_has_cards_large_enough_for_their_marks(open_page, live_server):
    page = open_page(BLANK, size=PHONE)
    game = yanakoi.new_game("koikoi", seed=3)
    game.resign(1)
    page.goto(f"/#/review/{Staged(live_server, game).id}?step=0&seat=0&open")
    page.wait_for_selector(".open-hands .hand.theirs .piece")
    settle(page)
    widths = page.eval_on_selector_all(
        ".hand .piece, .field-cards .piece", "(all) => all.map((e) => e.offsetWidth)"
    )
    assert len(widths) == 24
    assert min(widths) >= 34
