"""What the search likes in a position."""

from typing import NamedTuple


class Weights(NamedTuple):
    home: int = 60
    home_low: int = 5
    cell: int = 100
    waste: int = 150
    waste_low: int = 10
    waste_block: int = 30
    waste_overhang: int = 3
    waste_sequence: int = 30
    pile: int = 150
    pile_low: int = 5
    sequence_block: int = 30
    sequence_cover: int = 20
    gap: int = 120
    gap_low: int = 0
    block: int = 80
    overhang: int = 8
    no_space: int = 50
    one_space: int = 30
    dig: int = 10
    waste_dig: int = 10
