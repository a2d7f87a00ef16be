from pathlib import Path

import pytest

import yanakoi
from tests.released import training
from tests.released.compare import HERE, stored
from yanakoi.games.registry import spec_of


def released_weights(release, name):
    files = training.weights_under(Path(yanakoi.__file__).parent, HERE)
    digest = stored(release, "weights")[name]
    assert digest in files, f"before replacing shipped weights, copy them into tests/released/{release}"
    return files[digest]


@pytest.fixture
def its_networks(release, monkeypatch):
    """A later release may ship stronger networks, and all else must stay."""
    for name in stored(release, "weights"):
        module = spec_of(name).search_bots()
        monkeypatch.setattr(
            module, "WEIGHTS", module.WEIGHTS._replace(shipped=released_weights(release, name))
        )
