"""Numba, with its traps dealt with. Importing this module imports Numba, which is slow.

Two traps are left to the caller: nothing checks bounds unless `NUMBA_BOUNDSCHECK=1`, and a loop
that polls a flag may be optimised away, so a long kernel must return to Python now and then.
"""

import hashlib
import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE_ROOT = Path(__file__).parents[2]
_BARE = {
    "_nrt": False,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
}
_IMPORT = re.compile(r"^from (lucie[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    # Numba raises this where no folder is writable. The kernel then compiles once a process.
    with suppress(RuntimeError):
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def routine(function: Function) -> Function:
    """Compile a function that only compiled code calls, and that neither makes nor returns arrays.

    It is spared the atomic reference counts on its arguments, which can cost more than its work.
    """
    return cast(Function, numba.njit(**_BARE)(function))


def inlined(function: Function) -> Function:
    """A `routine` that is copied into its callers: quicker to run, and slower to compile."""
    return cast(Function, numba.njit(**_BARE, forceinline=True)(function))


def is_cached(compiled: Any) -> bool:
    """Whether a kernel is in memory or on disk, so that its first call will be quick."""
    on_disk = isinstance(compiled._cache, _Cache) and compiled._cache._cache_file._load_index()
    return bool(compiled.signatures or on_disk)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's cache notices a change to the kernel's own file only. This one follows imports."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = _stamp(Path(inspect.getfile(function)))
        # The stamp is in the name too: a stale index may name types that are gone, and not load.
        name = f"{self._impl.filename_base}-{stamp}"
        self._cache_file = IndexDataCacheFile(self.cache_path, name, stamp)

    def save_overload(self, signature: object, result: object) -> None:
        # A full disk is no reason to fail a search that has just compiled.
        with suppress(OSError):
            super().save_overload(signature, result)


@cache
def _stamp(path: Path) -> str:
    """A digest of a file, and of every module of ours that it imports, however indirectly."""
    digest, files = hashlib.blake2b(digest_size=8), [path]
    for file in files:
        source = file.read_text(encoding="utf-8")
        digest.update(source.encode())
        for module, names in _IMPORT.findall(source):
            place = _SOURCE_ROOT.joinpath(*module.split("."))
            for stem in (place, *(place / name for name in re.findall(r"\w+", names))):
                if (found := stem.with_suffix(".py")).is_file() and found not in files:
                    files.append(found)
    return digest.hexdigest()
