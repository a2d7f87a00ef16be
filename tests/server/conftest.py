import pytest

from tests.server.live import LiveServer
from tests.server.postgres import Postgres


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as database:
        yield database
