"""One seed gives the game, the views, the moves and the reasons that it gave in a release."""

import pytest

from tests.released import games
from tests.released.compare import assert_honours, each_game, stored

pytestmark = each_game


@pytest.mark.parametrize(
    ("subject", "take"), [("described", games.described), ("games", games.seeded), ("coach", games.coached)]
)
def test_data_under_the_released_keys(release, name, subject, take):
    old = stored(release, subject)[name]
    keys = old.pop("keys")
    assert_honours(old, take(name, keys))


def test_moves_of_the_simple_bots(release, name):
    assert_honours(stored(release, "simple-bots")[name], games.simple_bots(name))
