"""One build of the site for the whole run. Any console error or request to another host fails a test."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.site.harness import QUIET, FileServer, Phone, python_in_a_worker


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that `yanakoi site` wrote. It is shared, so change only copies of it."""
    own = tmp_path_factory.getbasetemp()
    out = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            subprocess.run([sys.executable, "-m", "yanakoi", "site", out], check=True)
    return out


# Playwright holds an event loop open, which must be gone before other folders' tests start their own.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    program = Phone(playwright, None, None).program
    with playwright.chromium.launch(executable_path=program, args=QUIET) as launched:
        yield launched


@pytest.fixture(scope="module")
def python(browser, site):
    with python_in_a_worker(browser, site) as run:
        yield run


@pytest.fixture
def host(site):
    with FileServer(site) as running:
        yield running


@pytest.fixture
def phone(playwright, host, tmp_path):
    opened = Phone(playwright, tmp_path / "profile", host.url)
    yield opened
    opened.close()
    assert not opened.problems()
