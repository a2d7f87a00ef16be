"""A policy that was trained on a release sees and does the same today."""

import pytest

from tests.released import environments
from tests.released.compare import assert_honours, each_game, each_release, stored

pytestmark = pytest.mark.slow


@each_release
def test_names_and_ids(release):
    assert_honours(stored(release, "research"), environments.names())


@each_game
def test_observations_actions_and_steps(release, name):
    assert_honours(stored(release, "environments")[name], environments.numbers(name))


@each_release
def test_openspiel(release):
    assert_honours(stored(release, "openspiel"), environments.spiel())
