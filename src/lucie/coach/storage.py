"""Where the coach's tables, networks and odds are kept. `lucie train` rebuilds them all."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
FAN_VALUES = "fan-values.npy"
