"""Which network, effort and calibration serve a ruleset."""

from typing import NamedTuple
import os
import numpy as np
from lucie.coach.search.best_first import Effort
from lucie.coach.search.calibration import Chances
from lucie.coach.search.network import Weights, WIDTH
from lucie.coach.search.features import FEATURES
from lucie.rules.ruleset import Ruleset


class Profile(NamedTuple):
    weights: Weights
    efforts: tuple[Effort, ...]
    chances: Chances


def profile_for(rules: Ruleset) -> Profile:
    d, f = eval(os.environ.get("EF", "600,4000"))
    w = np.load(os.environ["NET"]) if "NET" in os.environ else np.zeros((FEATURES, WIDTH), np.float32)
    return Profile(w, (Effort(d, f), Effort(3 * d, 3 * f), Effort(d // 4, f // 4), Effort(30, 30)), Chances([[0, 1, 0, 0, 0, 0, 0]] * 4))
