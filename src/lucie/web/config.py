"""What an owner can set. docs/hosting.md gives each one's flag and environment variable."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from lucie.rules.errors import InputError, quote

DEFAULT_PORT = 8752
DEFAULT_DATA_DIR = user_data_path("lucie", appauthor=False)
_ADDRESS = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?")


@dataclass(frozen=True)
class Config:
    site_name: str = "Lucie"
    base_url: str = ""
    """The public address of the site's root, with its closing slash; or empty."""
    contact: str = ""
    data_dir: Path = DEFAULT_DATA_DIR
    database: str = field(default="", repr=False)
    """A URL. If empty, a SQLite file in `data_dir`."""
    rate_factor: float = 1
    """Multiplies every limit on rates. 0 lifts them."""

    def __post_init__(self) -> None:
        if self.base_url:
            if not _ADDRESS.fullmatch(self.base_url):
                raise InputError(
                    "bad-config",
                    f"{quote(self.base_url)} is not a base address. "
                    "Write it like https://example.org/lucie/.",
                )
            object.__setattr__(self, "base_url", self.base_url.rstrip("/") + "/")
        if not 0 <= self.rate_factor < float("inf"):
            raise InputError("bad-config", "The rate factor must be a number from 0 up.")
