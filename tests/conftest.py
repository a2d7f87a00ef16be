import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.sorting", "tests.absent"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def human_games():
    """The folder of KoiKoi-AI's human games, which is not part of this project."""
    folder = os.environ.get("YANAKOI_HUMAN_GAMES")
    if not folder:
        pytest.skip("set YANAKOI_HUMAN_GAMES to a folder of KoiKoi-AI's game files")
    assert any(Path(folder).glob("*.json")), f"YANAKOI_HUMAN_GAMES names {folder}, which holds no games"
    return Path(folder)
