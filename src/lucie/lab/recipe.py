"""The recipe for all shipped data: stages of commands, run in order from a checkout's root.

Each command has a process of its own, so it reads what the commands before it wrote. A stage keeps
its progress in a folder that is named after the files it uses. So a stopped stage goes on where it
was, but nothing is kept that other code or other data gave.
"""

import hashlib
import os
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from lucie.rules.errors import InputError, quote

_PROGRAMS = {"lucie": [sys.executable, "-m", "lucie"], "python": [sys.executable]}


class Stage(BaseModel, extra="forbid"):
    uses: list[str]
    """Patterns for the files that decide its results, without those that it writes."""
    commands: list[str]
    """Each starts with `lucie` or `python`. `{work}` stands for the stage's folder."""


def read_recipe(path: Path) -> dict[str, Stage]:
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        stages = TypeAdapter(dict[str, Stage]).validate_python(data)
        for name, stage in stages.items():
            _check(name, stage)
    except OSError as error:
        why = f"Cannot read {quote(str(path))}: {error.strerror}. Run this at a checkout's root."
        raise InputError("no-file", why) from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise InputError("bad-recipe", f"The recipe's {quote(where)}: {first['msg']}.") from None
    except (ValueError, NotImplementedError) as error:
        raise InputError("bad-recipe", f"The recipe cannot be used: {error}.") from None
    return stages


def run_stage(name: str, stage: Stage, work: Path) -> Iterator[str]:
    """Run the commands that are left, yielding each as it starts."""
    folder = work / f"{name}-{_digest(stage.uses)}"
    folder.mkdir(exist_ok=True)
    # One log a stage, since it has one set of shipped files. It begins with their folder's name.
    log, steps = work / f"{name}.txt", [folder.name, *stage.commands]
    logged = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    for number, command in enumerate(stage.commands, 1):
        if logged[: number + 1] != steps[: number + 1]:
            log.write_text("\n".join(steps[:number]), encoding="utf-8")
            yield command
            _run(command, folder)
    log.write_text("\n".join(steps), encoding="utf-8")


def _check(name: str, stage: Stage) -> None:
    for command in stage.commands:
        if "\n" in command or next(iter(shlex.split(command)), "") not in _PROGRAMS:
            raise ValueError(f"{quote(command)} is not one line that starts with lucie or python")
    for pattern in stage.uses:
        if not _files(pattern):
            raise ValueError(f"{quote(name)} uses {quote(pattern)}, and there is no such file")


def _files(pattern: str) -> list[Path]:
    found = Path().glob(pattern)
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def _digest(patterns: list[str]) -> str:
    digest = hashlib.sha256()
    for pattern in patterns:
        for path in _files(pattern):
            digest.update(path.as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _run(command: str, folder: Path) -> None:
    """With the checkout's own Lucie, whichever is installed."""
    program, *words = (word.replace("{work}", str(folder)) for word in shlex.split(command))
    checkout = os.environ | {"PYTHONPATH": str(Path("src").resolve())}
    if subprocess.call([*_PROGRAMS[program], *words], env=checkout, stdout=sys.stderr):
        raise InputError("step-failed", f"This failed, and the next run starts at it: {command}")
