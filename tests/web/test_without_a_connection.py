"""What a loaded table still does when the network goes, and what it says about the rest."""

import pytest

from tests.games.setups import koikoi, yanamaki
from tests.web.helpers import PHONE, SIDEWAYS, check_drawn, make_move, settle, until, wait_for_turn
from tests.web.staged import BLANK, Staged

CUT = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "WebSocket connection"]
UNREACHABLE = "cannot be reached"


def cards():
    return koikoi("crane warbler", "jan-plain1 boar", other="deer cuckoo", pile="geese sake butterflies")


@pytest.mark.parametrize(
    ("game", "moves"),
    [(cards, ["play jan-crane"]), (lambda: yanamaki("3 10 12 wari-13"), ["up moche-10", "draw 1"])],
    ids=["koikoi", "yanamaki"],
)
def test_a_loaded_table_fetches_no_file_to_draw_its_pieces(open_page, live_server, game, moves):
    page = open_page(BLANK, size=PHONE, settings={"speed": "fast"})
    page.allowed_errors += CUT
    Staged(live_server, game()).open(page)
    check_drawn(page)
    fetched = []
    page.route("**/static/**", lambda route: (fetched.append(route.request.url), route.abort()))
    for move in moves:
        wait_for_turn(page)
        make_move(page, move=move)
    page.wait_for_selector('.board[data-state="idle"]')
    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    settle(page)
    assert fetched == []
    check_drawn(page)
    assert page.locator(".mat").evaluate("(mat) => getComputedStyle(mat).backgroundImage").count("data:") == 1


def test_a_missing_picture_is_noticed_by_the_tests(open_page, live_server):
    page = open_page(BLANK)
    Staged(live_server, cards()).open(page)
    page.evaluate("document.getElementById('koikoi-art-jul-boar').remove()")
    settle(page)
    with pytest.raises(AssertionError, match="jul-boar"):
        check_drawn(page)


def test_the_home_pages_pictures_arrive_once_they_can(open_page):
    page = open_page(BLANK)
    page.allowed_errors += CUT
    page.clock.install()
    page.route("**/koikoi/sprite.svg", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto("/")
    page.clock.fast_forward(3000)
    until(page, "() => [...document.querySelectorAll('.piece > svg > use')].every((u) => u.getBBox().width)")
    check_drawn(page)


def test_offline_the_rules_open_and_a_hint_names_the_connection_until_it_is_back(open_page, live_server):
    page = open_page(BLANK, size=PHONE)
    page.allowed_errors += CUT
    Staged(live_server, cards(), ["me", "bot:greedy"]).open(page)
    page.context.set_offline(True)
    page.get_by_role("button", name="Rules").click()
    assert page.wait_for_selector('dialog[data-name="rules"], .toast').get_attribute("data-name") == "rules"
    page.get_by_role("radio", name="Cards").check()
    assert page.locator("dialog .piece").count() == 48
    check_drawn(page)
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Hint", exact=True).click()
    assert UNREACHABLE in page.inner_text('.hint[data-state="failed"]')
    page.context.set_offline(False)
    # The search would spend this test compiling.
    hint = {"move": "play jan-crane", "plan": ["play jan-crane"], "win": 0.5, "reasons": []}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    page.get_by_role("button", name="Hint", exact=True).click()
    assert "Crane" in page.inner_text('.hint[data-state="shown"]')


def test_a_language_that_cannot_be_fetched_says_so_and_can_be_chosen_again(open_page):
    page = open_page()
    page.allowed_errors += CUT
    page.wait_for_selector(".game-card")
    page.context.set_offline(True)
    page.select_option(".language-switch select", "ca")
    assert UNREACHABLE in page.inner_text(".toast")
    assert (page.input_value(".language-switch select"), page.get_attribute("html", "lang")) == ("en", "en")
    page.context.set_offline(False)
    page.select_option(".language-switch select", "ca")
    page.get_by_role("button", name="Juga a Koi-Koi").wait_for()


@pytest.mark.parametrize("file", ["learn/rules-sheet.css", "locales/en/rules.json"])
def test_styles_and_words_that_failed_to_load_are_fetched_again(open_page, file):
    page = open_page()
    page.allowed_errors += CUT
    page.route(f"**/{file}", lambda route: route.abort(), times=1)
    page.click('a[href="#/rules/koikoi"]')
    assert UNREACHABLE in page.inner_text(".failure [role=alert]")
    page.click(".failure a")
    page.click('a[href="#/rules/koikoi"]')
    page.wait_for_selector(".rules")
