import pytest
from playwright.sync_api import expect

from tests.online.network import Network
from tests.web.conftest import browser, live_server, open_page, server  # noqa: F401
from tests.web.helpers import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def open_far(open_page, live_server):  # noqa: F811
    """Opens a page that reaches its server through `page.network`."""
    networks = []

    def open_one(*arguments, to=live_server, **options):
        networks.append(network := Network(to))
        page = open_page(*arguments, base=network.url, **options)
        page.network = network
        page.allowed_errors += ["WebSocket", "net::ERR_", "409 (Conflict)"]
        return page

    yield open_one
    for network in networks:
        network.close()
