"""The app on a phone whose web host has stopped: whole games, a lesson, a hint and a review."""

import json
import re

import pytest
import segno
from playwright.sync_api import expect

import yanakoi
from tests.learn.pupil import follow
from tests.site.harness import wait_until_offline_ready
from tests.site.transports import Client
from tests.web.helpers import (
    PATIENCE_MS,
    check_drawn,
    check_fits,
    make_move,
    offered_moves,
    play_to_end,
    press,
    seat_view,
    start_table,
    tap,
    wait_for_turn,
)
from tests.web.pads import choose, expect_totals, save, start_pad

expect.set_options(timeout=PATIENCE_MS)
RULES = {"koikoi": {"rounds": 2}, "yanamaki": {"preset": "brisk"}}


@pytest.fixture
def page(phone, host):
    """The home page in a browser that was started after the host had gone."""
    wait_until_offline_ready(phone.open())
    phone.close()
    host.stop()
    return phone.open()


def take_turns(page, count):
    """Play on to the start of a later turn, and return the view there."""
    for _ in range(count):
        assert wait_for_turn(page, "tap")
        before = seat_view(page)["event_count"]
        while wait_for_turn(page, "tap") and seat_view(page)["event_count"] == before:
            make_move(page, "tap")
    return seat_view(page)


def check_shows(page, view):
    assert wait_for_turn(page, "tap")
    assert seat_view(page) == view
    assert offered_moves(page) == sorted(view["legal_moves"])
    check_drawn(page)
    check_fits(page)


@pytest.mark.parametrize("game", RULES)
def test_a_game_against_expert_outlives_a_reload_and_a_closed_browser_and_is_saved(phone, page, game):
    said = []
    page.on("console", lambda message: said.append(message.text))
    Client(page).with_known_deals()
    start_table(page, game, ["me", "bot:expert"], **RULES[game])
    view = take_turns(page, 2)
    # `greedy` would stand in for a search that failed.
    assert Client(page).python("import sys; 'yanakoi.search.sampling' in sys.modules")
    assert not [text for text in said if "Traceback" in text]
    page.reload()
    check_shows(page, view)

    view = take_turns(page, 1)
    phone.close()
    page = phone.open()
    press(page, ".resume-row", "tap")
    check_shows(page, view)
    Client(page).with_known_deals()
    play_to_end(page, "tap")

    view = seat_view(page)
    page.get_by_role("button", name="Review").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").tap()
    record = json.loads(download.value.path().read_bytes())
    assert view["is_over"] and record["bots"] == [None, "expert"]
    assert yanakoi.from_record(record).view(0) == view


def test_a_lesson_its_review_and_a_hint_need_no_host(page):
    page.tap('a[href="#/learn/koikoi"]')
    assert list(follow(page, "tap"))[-1] == "fourth"
    assert seat_view(page)["winners"] == [0]
    page.goto("/#/review/" + page.url.split("/")[-1])
    expect(page.locator(".luck .figure").last).to_have_text("100%")

    start_table(page, "yanamaki", preset="brisk")
    assert wait_for_turn(page, "tap")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator('.hint[data-state="shown"] .chip')).to_contain_text("% to win")
    assert page.get_attribute(".board .pointed", "data-moves") in seat_view(page)["legal_moves"]


def test_a_pad_is_kept_and_its_rules_are_shared_as_a_qr_code(phone, page, host):
    tap(page.get_by_role("link", name="Score pad"))
    page.check('[value="stakes"]')
    tap(page.get_by_role("button", name="Share the rules"))
    link = page.get_by_label("Link to these rules").input_value()
    assert link == f"{host.url}#/rule-set/koikoi?preset=stakes"
    rows = ["".join(map(str, row)) for row in segno.make_qr(link, error="m", mask=2).matrix]
    assert page.get_attribute(".qr path", "d").count("M") == sum(len(re.findall("1+", row)) for row in rows)
    page.keyboard.press("Escape")
    start_pad(page, preset="stakes")
    choose(page, 1, "sanko", calls=(0, 2))
    save(page)
    phone.close()
    expect_totals(phone.open("#/pad"), 35, 65)
