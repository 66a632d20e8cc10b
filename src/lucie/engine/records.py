"""NumPy records, declared as classes so that mypy can check the kernels that read them.

Compiled code passes a record by reference. Every field is signed, since Numba would make the
difference of two unsigned numbers unsigned too.
"""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_type_hints

import numpy as np
from numpy.typing import NDArray

Flag: TypeAlias = Annotated[bool, "?"]
Int8: TypeAlias = Annotated[int, "i1"]
Int16: TypeAlias = Annotated[int, "i2"]
Int32: TypeAlias = Annotated[int, "i4"]
Int64: TypeAlias = Annotated[int, "i8"]
Array: TypeAlias = NDArray[Any]
"""A field of many values is `Annotated[Array, dtype, shape]`."""

Record = TypeVar("Record")


class _Record(np.void):  # type: ignore[misc]
    """Fields as attributes, in Python as in a kernel. `np.record` takes ten times as long."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except ValueError:
            raise AttributeError(name) from None

    __setattr__ = np.void.__setitem__


@cache
def record_type(fields: type) -> np.dtype[Any]:
    """The dtype of a class whose every field is annotated with its own."""
    hints = get_type_hints(fields, include_extras=True)
    plain = np.dtype([(name, *hint.__metadata__) for name, hint in hints.items()], align=True)
    return np.dtype((_Record, plain))


def new_records(fields: type[Record], count: int) -> Sequence[Record]:
    """An array of records, all zero."""
    return cast(Sequence[Record], np.zeros(count, record_type(cast(type, fields))))
