"""All that Lucie uses of Numba's private parts, which is why `pyproject.toml` caps its version.

To raise the cap, run `tests/engine/test_jit.py` on the new release.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Cache(FunctionCache):  # type: ignore[misc]
    def save_overload(self, signature: object, result: object) -> None:
        # A full disk is no reason to fail a search that has just compiled.
        with suppress(OSError):
            super().save_overload(signature, result)


def cache_on_disk(compiled: Any) -> None:
    compiled._cache = _Cache(compiled.py_func)


class _Unfinished(JITCodeLibrary):  # type: ignore[misc]
    """LLVM code that is only ever linked into a kernel, and so is optimised there, once.

    Left to itself Numba optimises each function, with all that it calls, and makes machine code of
    it. That was two thirds of the time to compile.
    """

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = str(self.codegen.target_data)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _RoutineCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Unfinished(self.state.targetctx.codegen(), function.__qualname__)
        self.state.flags.no_compile = True
        result = super().compile_extra(function)
        # Callers find a function by its entry point. Here any new built-in function serves.
        key = object().__dir__
        result.target_context.insert_user_function(key, result.fndesc, [result.library])
        return result._replace(entry_point=key)


def for_kernels_only(function: Callable[..., Any], inline: bool) -> Any:
    """Compile with no reference counts, and once for all the widths of its integer arguments."""
    compiled = numba.njit(
        function,
        pipeline_class=_RoutineCompiler,
        _nrt=False,
        no_cpython_wrapper=True,
        no_cfunc_wrapper=True,
        error_model="numpy",
        forceinline=inline,
    )
    find = compiled.get_call_template
    compiled.get_call_template = lambda kinds, named: find(tuple(map(_widened, kinds)), named)
    return compiled


def _widened(kind: Any) -> Any:
    is_integer = isinstance(kind, numba.types.Integer) and kind != numba.uint64
    return numba.int64 if is_integer else kind
