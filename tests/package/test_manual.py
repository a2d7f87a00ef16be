"""The examples in the README, the manual and the docstrings run, and the links lead somewhere."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "src").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/bots.md"])
def test_a_pages_python_examples_run(page, capsys):
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL):
        exec(example, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_modules_docstring_examples_are_true(module):
    results = doctest.testmod(importlib.import_module(module))
    assert results.attempted
    assert not results.failed


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {page: re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")) for page in PAGES}
    assert [(p.name, link) for p in PAGES for link in links[p] if not (p.parent / link).exists()] == []
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links[PAGES[0]])
