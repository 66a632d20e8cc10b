"""Many deals at once: win rates, and the index of graded deals."""
