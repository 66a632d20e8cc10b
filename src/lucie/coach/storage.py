"""Where the coach's tables and weights are kept. `lucie train` rebuilds them all."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
FAN_VALUES = "fan-values.npy"
CALIBRATION = "calibration.json"
GENERAL = "general"
"""The name of the network for games that have none of their own."""


def network_file(name: str) -> str:
    return f"network-{name}.npz"
