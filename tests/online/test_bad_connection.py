"""A request whose answer is lost, or that hangs."""

import pytest
from playwright.sync_api import expect

from tests.online.friends import catch_up, seated, table_id
from tests.server.api import Table
from tests.web.helpers import PHONE, make_move, wait_for_turn


@pytest.mark.parametrize("again", ["press", "reload"])
def test_sitting_down_again_after_a_lost_answer_gives_the_seat(open_far, live_server, again):
    table = Table(live_server, join=False)
    page = open_far(f"/#/join/{table.id}/{table.invite}", PHONE)
    page.get_by_label("Your name").fill("Ben")
    page.network.drop_answer("/join")
    page.get_by_role("button", name="Sit down").click()
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.network.mend()
    if again == "press":
        page.get_by_role("button", name="Sit down").click()
    else:
        page.reload()
    expect(page.locator('.board [data-zone="hand"] .piece:not([data-piece="back"])')).to_have_count(8)


def test_making_a_table_again_after_a_lost_answer_makes_no_second_one(open_far, live_server):
    page = open_far("/#/online")
    page.get_by_label("Your name").fill("Only once")
    page.get_by_label("Public table").check()
    page.network.drop_answer("/api/tables")
    page.get_by_role("button", name="Make the table").click()
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.network.mend()
    page.get_by_role("button", name="Make the table").click()
    page.wait_for_selector(".waiting-room")
    listed = live_server.http.get("/api/tables").json()["tables"]
    mine = [each["table"] for each in listed if each["facts"]["seats"][0]["name"] == "Only once"]
    assert mine == [table_id(page)]


@pytest.mark.parametrize(("trouble", "notice"), [("drop_answer", "Reconnecting…"), ("hang", "Sending…")])
def test_a_move_in_doubt_is_called_that_and_arrives_once(open_far, live_server, trouble, notice):
    table = Table(live_server)
    page = seated(open_far, table, 0, PHONE)
    wait_for_turn(page)
    getattr(page.network, trouble)()
    move = make_move(page)
    expect(page.locator(".offline")).to_have_text(notice)
    assert page.locator(".toast").count() == 0
    page.network.mend()
    expect(page.locator(".offline")).to_be_hidden()
    expect(page.locator(".board")).not_to_have_attribute("data-state", "busy")
    catch_up(page, view := table.state(0)["view"])
    assert [f"play {event['card']}" for event in view["events"] if event["type"] == "play"] == [move]
    assert page.locator(".toast").count() == 0
