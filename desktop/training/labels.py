"""What a label is."""

from math import exp
from typing import Any

ONGOING = 3  # Of `Rules.outcome`.

Labelled = tuple[Any, float]  # A state, and the first player's chance of winning.


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))
