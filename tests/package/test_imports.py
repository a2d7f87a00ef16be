"""The compile cache is named after every file from which a module can take a name."""

import pytest

from yanakoi.search import imports


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("from yanakoi.game import LIMIT", {"game/__init__.py", "game/limits.py"}),
        ("from yanakoi.game import (\n    # a (comment)\n    limits as l,\n)", {"game/limits.py"}),
        ("import yanakoi.game.limits", {"__init__.py", "game/__init__.py", "game/limits.py"}),
        ("from .game.limits import LIMIT", {"game/limits.py"}),
        ("def later():\n    from . import game", {"game/__init__.py", "game/limits.py"}),
        ("import json\nfrom os import path\n'from yanakoi.game import LIMIT'", set()),
    ],
)
def test_every_way_of_importing_is_followed(tmp_path, monkeypatch, statement, expected):
    package = tmp_path / "yanakoi"
    (package / "game").mkdir(parents=True)
    files = {
        "__init__.py": "",
        "game/__init__.py": "from .limits import LIMIT",
        "game/limits.py": "LIMIT = 1",
    }
    for name, text in (files | {"kernel.py": statement}).items():
        (package / name).write_text(text)
    monkeypatch.setattr(imports, "PACKAGE", package)
    found = {path.relative_to(package).as_posix() for path in imports.imported(package / "kernel.py")}
    assert found == expected | {"kernel.py"}
