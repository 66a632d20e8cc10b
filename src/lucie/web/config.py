"""What an owner can set."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    site_name: str = "Lucie"
    base_url: str = ""
    contact: str = ""
