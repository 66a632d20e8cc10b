"""Exact play for La Belle Lucie and the games that differ from it only in their deal."""
