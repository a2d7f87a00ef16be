"""Skips the tests of a library that has no wheel for this platform. In CI any skip is a failure."""

import os
import sys

import pytest

WITHOUT_WHEELS = ("open_spiel", "pyspiel", "ray", "torch")
# `--fast` does not install these. It hides them where they are installed, so that it is the same everywhere.
NOT_FOR_FAST = (*WITHOUT_WHEELS, "schemathesis", "uv")


def _missing(error, libraries):
    """Which of the libraries the error comes from lacking, if any."""
    while error and not isinstance(error, ModuleNotFoundError):
        error = error.__cause__
    name = error and (error.name or "").split(".")[0]
    return name if name in libraries else None


class _Module(pytest.Module):
    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            if self.config.getoption("fast") and _missing(error, NOT_FOR_FAST):
                return []
            if name := _missing(error, WITHOUT_WHEELS):
                pytest.skip(f"{name} is not installed")
            raise


def pytest_collection(session):
    if session.config.getoption("fast"):
        sys.modules.update(dict.fromkeys(set(NOT_FOR_FAST) - set(sys.modules)))


def pytest_pycollect_makemodule(module_path, parent):
    return _Module.from_parent(parent, path=module_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except ImportError as error:
        if name := _missing(error, WITHOUT_WHEELS):
            pytest.skip(f"{name} is not installed")
        raise


def _strictly(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"a skipped test fails in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _strictly((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _strictly((yield))
