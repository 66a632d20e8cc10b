"""Where a long job leaves its results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from lucie.rules.errors import InputError, quote


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Refuse a folder that cannot be written before the work starts, not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        yield
    except OSError as error:
        message = f"Cannot write to {quote(str(error.filename or folder))}: {error.strerror}."
        raise InputError("no-file", message) from None
