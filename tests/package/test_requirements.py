"""What `pyproject.toml` asks for on platforms that the tests cannot run on."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINUX, LINUX_ARM = ("linux", "x86_64"), ("linux", "aarch64")
MAC, INTEL_MAC = ("darwin", "arm64"), ("darwin", "x86_64")
WINDOWS, WINDOWS_ARM = ("win32", "AMD64"), ("win32", "ARM64")
MAINSTREAM = [LINUX, LINUX_ARM, MAC, WINDOWS]


def wanted(platform, python="3.13", extra=None):
    """The requirements that apply there, with the project's own extras followed."""
    facts = {"sys_platform": platform[0], "platform_machine": platform[1], "python_version": python}
    lines = PROJECT["optional-dependencies"][extra] if extra else PROJECT["dependencies"]
    for each in map(Requirement, lines):
        if each.marker and not each.marker.evaluate(facts):
            continue
        if each.name == "yanakoi":
            yield from (inner for name in each.extras for inner in wanted(platform, python, name))
        else:
            yield each


def postgres_extras(platform):
    asked = [each.extras for each in wanted(platform) if each.name == "psycopg"]
    assert asked
    return set().union(*asked)


@pytest.mark.parametrize("platform", [*MAINSTREAM, INTEL_MAC, ("linux", "ppc64le")])
def test_postgresql_needs_nothing_more_where_its_driver_has_a_wheel(platform):
    assert postgres_extras(platform) == {"binary"}


@pytest.mark.parametrize("platform", [WINDOWS_ARM, ("linux", "armv7l"), ("freebsd14", "amd64")])
def test_playing_asks_for_no_binary_driver_where_there_is_none(platform):
    assert postgres_extras(platform) == set()


@pytest.mark.parametrize("platform", [*MAINSTREAM, INTEL_MAC, WINDOWS_ARM])
def test_only_an_intel_mac_is_held_to_the_last_numba_built_for_it(platform):
    limits = [each.specifier for each in wanted(platform) if each.name == "numba"]
    assert all("0.62.1" in limit for limit in limits)
    assert all("0.63.0" in limit for limit in limits) == (platform != INTEL_MAC)


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
@pytest.mark.parametrize("platform", [*MAINSTREAM, INTEL_MAC, WINDOWS_ARM])
def test_the_tests_ask_for_the_research_libraries_only_where_they_have_wheels(platform, python):
    research = {"torch", "ray", "open-spiel"}
    names = {each.name for each in wanted(platform, python, "dev")}
    assert "pytest" in names
    assert names & research == (research if platform in MAINSTREAM and python != "3.15" else set())


def test_the_ray_extra_brings_the_client_that_a_ray_address_needs():
    assert [each.extras for each in wanted(LINUX, extra="ray")] == [{"client"}]


def test_every_library_that_playing_needs_has_a_floor():
    floors = {each.name for each in wanted(LINUX) if any(s.operator == ">=" for s in each.specifier)}
    assert floors == {each.name for each in wanted(LINUX)}
