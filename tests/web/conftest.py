"""A real server and a real Chromium. Any console error or request to another host fails the test."""

import pytest

from tests.server.live import LiveServer
from tests.web.helpers import DESK, chromium, new_page


@pytest.fixture(scope="session")
def live_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("web")) as running:
        yield running


@pytest.fixture(scope="session")
def server(live_server):
    return live_server.url


# Playwright holds an event loop open, which must be gone before other folders' tests start their own.
@pytest.fixture(scope="module")
def browser():
    # The shell draws no window of its own, so a fresh profile costs it under half as much.
    with chromium(("chromium-headless-shell", "chromium")) as launched:
        yield launched


@pytest.fixture
def open_page(browser, server):
    pages = []

    def open_one(path="/", size=DESK, *, base=server, **options):
        page = new_page(browser, base, size, **options)
        pages.append(page)
        page.goto(path)
        return page

    yield open_one
    for page in pages:
        page.context.close()
    for page in pages:
        unexpected = [text for text in page.problems if not any(part in text for part in page.allowed_errors)]
        assert not unexpected
