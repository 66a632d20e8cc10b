"""Where the coach's tables and weights are kept. `lucie train` rebuilds them all."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
FAN_VALUES = "fan-values.npy"


def network_file(style: str) -> str:
    return f"network-{style}.npz"


def shuffles_file(style: str) -> str:
    return f"shuffles-{style}.npy"


def curves_file(style: str) -> str:
    return f"odds-{style}.txt"
