"""A program, a script or a host's set-up that was written for a release still works."""

import pytest

from tests.released import names, routes
from tests.released.compare import assert_honours, each_release, stored
from tests.server.environment import settings_from
from tests.server.live import LiveServer

pytestmark = each_release


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("released"), seed=None) as server:
        yield server


def test_names_and_parameters(release):
    assert_honours(stored(release, "names"), names.library())


def test_commands_and_flags(release):
    assert_honours(stored(release, "commands"), names.commands())


def test_what_commands_report(release, its_networks):
    assert_honours(stored(release, "reports"), names.reports())


def test_settings_are_read_and_keep_their_defaults(release):
    # No public name tells a setting's value, so this alone looks inside.
    for name, default in stored(release, "settings").items():
        other = "https://cards.example.org" if isinstance(default, str) else default + 1
        changed = settings_from({f"YANAKOI_{name}": str(other)})
        assert getattr(settings_from({}), name.lower()) == default, name
        assert getattr(changed, name.lower()) == other, name


def test_routes_as_described(release, server):
    assert_honours(stored(release, "routes")["described"], routes.described(server))


def test_routes_as_answered(release, server):
    assert_honours(stored(release, "routes")["answers"], routes.answers(server))
