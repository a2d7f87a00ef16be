"""The terminal's part of the catalogue is all used, lacks nothing, and repeats nothing of the page's."""

import re

from yanakoi.words import catalogue
from yanakoi.words.catalogue import WEB, entries, plain_english, terminal_entries
from yanakoi.words.lines import Line
from yanakoi.words.wording import Wording

SOURCE = "".join(path.read_text(encoding="utf-8") for path in WEB.parent.rglob("*.py"))


def test_every_key_that_python_names_exists():
    asked = re.findall(
        r"""(?:pen\.say|\.text|words|\.about)\((?:[^()"']*, )?["']([a-z][\w.-]+)["'][,)]""", SOURCE
    )
    asked += re.findall(r'"(terminal\.[\w.-]+)"', SOURCE)
    assert len(set(asked)) > 50
    assert set(asked) - plain_english().keys() == {"terminal.json"}


def test_every_key_of_the_terminals_own_is_asked_for():
    built = re.findall(r"""f["'](terminal\.[\w.-]*)\{[^}]+\}([\w.-]*)["']""", SOURCE)
    for key in (key.removesuffix(".you") for key in terminal_entries() if key.startswith("terminal.")):
        named = re.search(f"[\"']{re.escape(key)}[\"']", SOURCE)
        assert named or any(key.startswith(start) and key.endswith(end) for start, end in built), key


def test_a_variant_stands_only_where_the_page_says_something_else(monkeypatch):
    variants = {key: entry for key, entry in terminal_entries().items() if not key.startswith("terminal.")}
    patterns = {key: entry for key, entry in variants.items() if key.endswith("*")}
    monkeypatch.setattr(catalogue, "terminal_entries", lambda: patterns)
    otherwise, page = plain_english.__wrapped__(), entries("en")
    for key in variants.keys() - patterns.keys():
        assert key.removesuffix(".you") in page, key
        assert variants[key] != otherwise.get(key), key


def test_a_value_is_never_read_as_a_template():
    wording = Wording({"hello": "<bold>Hello, </>{name} <3"})
    line = wording.line("hello", {"name": Line("<red>{name}")})
    assert line.spans[:2] == (("Hello, ", "bold"), ("<red>{name}", ""))
    assert str(line) == "Hello, <red>{name} <3"
