"""Deals that can be won, by how hard that is: those on offer, and those of the calendar."""

import json
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "graded-deals"
DAILY_FOLDER = Path(__file__).parent / "daily-deals"
FORMAT = 1
GRADES = ("easy", "medium", "hard")


@cache
def graded_deals(slug: str) -> dict[str, list[int]]:
    """A game's deal numbers by grade, each with a replayed win. Empty for a game that has none."""
    return read_index(FOLDER, slug)


@cache
def daily_deals(slug: str) -> dict[str, list[int]]:
    """The same for the daily deal. Once released these never change: no rebuild writes them."""
    return read_index(DAILY_FOLDER, slug)


def read_index(folder: Path, slug: str) -> dict[str, list[int]]:
    path = index_path(folder, slug)
    if not path.is_file():
        return {}
    index = json.loads(path.read_bytes())
    return {grade: index[grade] for grade in GRADES}


def index_path(folder: Path, slug: str) -> Path:
    return folder / f"{slug}.json"
