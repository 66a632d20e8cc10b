"""Time as the store holds it: whole milliseconds since 1970, and days in UTC."""

import time
from datetime import UTC, date, datetime

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    return time.time_ns() // 1_000_000


def day_of(moment: int) -> date:
    return datetime.fromtimestamp(moment // 1000, UTC).date()


def written(moment: int) -> str:
    """`2026-03-01T09:30:00Z`."""
    return f"{datetime.fromtimestamp(moment // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"
