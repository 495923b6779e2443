"""A rating by Glicko's rule, against opponents whose own ratings are fixed."""

from math import log, sqrt
from typing import NamedTuple

POINT = log(10) / 400  # In log odds: a lead of 400 points means odds of ten to one.
FIRST_DEVIATION = 350
DRIFT = 15  # How far a player's true strength may move between two games.


class Rating(NamedTuple):
    value: float
    deviation: float = FIRST_DEVIATION

    @property
    def margin(self) -> float:
        """Half the width of its 95% interval."""
        return 1.96 * self.deviation

    def expected_score(self, opponent: float) -> float:
        return float(1 / (1 + 10 ** ((opponent - self.value) / 400)))

    def after(self, opponent: float, score: float) -> "Rating":
        """The less sure the rating is, the further one game moves it."""
        expected = self.expected_score(opponent)
        before = min(self.deviation**2 + DRIFT**2, FIRST_DEVIATION**2)
        variance = 1 / (1 / before + POINT**2 * expected * (1 - expected))
        return Rating(self.value + POINT * variance * (score - expected), sqrt(variance))
