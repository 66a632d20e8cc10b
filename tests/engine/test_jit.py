"""Numba's traps, each in a process of its own on a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import lucie

CALLEE = """
from lucie.engine.jit import routine

@routine
def number():
    return {}
"""
CALLER = """
from lucie.callee import number
from lucie.engine.jit import is_cached, kernel

@kernel
def answer():
    return number()

print(is_cached(answer), answer())
"""


@pytest.fixture
def package(tmp_path):
    copy = tmp_path / "lucie"
    unwanted = shutil.ignore_patterns("__pycache__", "web")
    shutil.copytree(Path(lucie.__file__).parent, copy, ignore=unwanted)
    (copy / "caller.py").write_text(CALLER)
    (copy / "callee.py").write_text(CALLEE.format(1))
    return copy


def run(package, code="import lucie.caller", **variables):
    environment = os.environ | {"NUMBA_CACHE_DIR": "", "PYTHONDONTWRITEBYTECODE": "1"} | variables
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=package.parent, env=environment, text=True).strip()


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(package):
    assert [run(package), run(package)] == ["False 1", "True 1"]
    (package / "callee.py").write_text(CALLEE.format(2))
    assert run(package) == "False 2"


def test_a_cache_from_another_processor_does_not_count(package):
    assert run(package) == run(package, NUMBA_CPU_NAME="generic") == "False 1"


def test_a_kernel_runs_when_the_disk_is_full(package):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))"
    assert run(package, f"{no_room}; import lucie.caller") == run(package) == "False 1"


def test_a_kernel_runs_where_no_folder_can_hold_the_cache(package):
    blocker = package / "__pycache__"
    blocker.write_text("A file, so that no folder can be made here or beneath.")
    assert run(package, HOME=str(blocker), XDG_CACHE_HOME=str(blocker)) == "False 1"


def test_importing_the_solver_or_the_safety_facts_does_not_import_numba(package):
    code = "import sys, lucie.solver, lucie.engine.safety; print('numba' in sys.modules)"
    assert run(package, code) == "False"
