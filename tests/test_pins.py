"""The packages that an install gets, on machines other than this one."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]
NEEDED = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
PINNED = (ROOT / "constraints.txt").read_text().splitlines()[1:]
LINUX = {"sys_platform": "linux", "platform_machine": "x86_64"}
INTEL_MAC = LINUX | {"sys_platform": "darwin"}


def on(machine, lines):
    return [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(machine)]


def pins(machine):
    return {r.name: Version(str(r.specifier).removeprefix("==")) for r in on(machine, PINNED)}


def allows(name, version):
    return all(version in r.specifier for r in on(LINUX, NEEDED) if r.name == name)


@pytest.mark.parametrize("machine", [LINUX, INTEL_MAC, LINUX | {"sys_platform": "win32"}])
def test_every_dependency_has_a_pin_that_fits(machine):
    assert all(pins(machine)[r.name] in r.specifier for r in on(machine, NEEDED))


def test_an_intel_mac_gets_the_last_numba_with_a_wheel_for_it():
    found = pins(INTEL_MAC)
    assert (found["numba"].release[:2], found["llvmlite"].release[:2]) == ((0, 62), (0, 45))


def test_no_numba_newer_than_the_tested_one_is_allowed():
    assert not allows("numba", f"0.{pins(LINUX)['numba'].minor + 1}")


def test_uvicorn_is_new_enough_to_read_a_range_of_proxies():
    assert not allows("uvicorn", "0.30.6")


def test_a_host_installs_with_the_pins():
    assert "pip install --constraint constraints.txt" in (ROOT / "docs/hosting.md").read_text()
