"""Hints, odds and review, from what the player can see. Numba is imported on first use."""

from lucie.coach.advice import Hint, hint, is_compiled, odds, odds_after_redeal, play_out, warm_up
from lucie.coach.reviews import ReviewedMove, review
from lucie.coach.view import View

__all__ = [
    "Hint",
    "ReviewedMove",
    "View",
    "hint",
    "is_compiled",
    "odds",
    "odds_after_redeal",
    "play_out",
    "review",
    "warm_up",
]
