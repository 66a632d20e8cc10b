"""Hints, odds and review, from what the player can see. Numba is imported on first use."""

from lucie.coach.advice import (
    Hint,
    hint,
    is_compiled,
    odds,
    odds_after_redeal,
    play_out,
    replanned,
    warm_up,
)
from lucie.coach.reviews import ReviewedMove, review
from lucie.coach.view import View, view_planned_at

__all__ = [
    "Hint",
    "ReviewedMove",
    "View",
    "hint",
    "is_compiled",
    "odds",
    "odds_after_redeal",
    "play_out",
    "replanned",
    "review",
    "view_planned_at",
    "warm_up",
]
