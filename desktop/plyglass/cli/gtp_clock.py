"""A Go clock: main time, and then Canadian overtime. Many programs never say how much is left."""

from dataclasses import dataclass

OVERHEAD = 0.15  # Seconds that pass in the pipe and the GUI, or in judging dead stones.
SHORTEST = 0.01
FEWEST_MOVES_AHEAD = 20


@dataclass
class Clock:
    left: float
    period: float = 0  # The seconds of each spell of overtime,
    period_stones: int = 0  # and the stones to be played in it.
    stones: int = 0  # Still to be played in `left`; 0 in main time.

    def __post_init__(self) -> None:
        self.spend(0, stones=0)

    def spend(self, seconds: float, stones: int = 1) -> None:
        self.left -= seconds
        if not self.stones and self.left <= 0 and self.period_stones:
            self.left += self.period
            self.stones = self.period_stones
        if self.stones:
            self.stones -= stones
            if not self.stones:
                self.left = self.period
                self.stones = self.period_stones

    def share(self, empty_points: int) -> float:
        """The seconds for the next move."""
        if self.stones:
            share = self.left / self.stones
        else:
            overtime = self.period / self.period_stones if self.period_stones else 0
            share = max(self.left / max(FEWEST_MOVES_AHEAD, empty_points / 2), overtime)
        return max(SHORTEST, 0.9 * share - OVERHEAD)
