"""Finds the package's source files from which a module can take a name."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def imported(*sources: Path) -> list[Path]:
    """These files and all of the package's that they import, directly or not, in a fixed order."""
    found, waiting = set(), list(sources)
    while waiting:
        if (source := waiting.pop()) not in found:
            found.add(source)
            waiting += _imports_of(source)
    return sorted(found)


@cache
def _imports_of(source: Path) -> list[Path]:
    files = []
    for node in _statements(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            for parts in (alias.name.split(".") for alias in node.names):
                # `import a.b` also gives the names of `a`.
                files += [_file(PACKAGE.parent.joinpath(*parts[: n + 1])) for n in range(len(parts))]
        elif isinstance(node, ast.ImportFrom):
            base = source.parents[node.level - 1] if node.level else PACKAGE.parent
            module = base.joinpath(*(node.module or "").split("."))
            files += [_file(module / alias.name) or _file(module) for alias in node.names]
    return [file for file in files if file]


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Expressions hold no import, and are most of a tree."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)


def _file(module: Path) -> Path | None:
    candidates = (module / "__init__.py", module.with_name(f"{module.name}.py"))
    return next((file for file in candidates if file.is_relative_to(PACKAGE) and file.is_file()), None)
