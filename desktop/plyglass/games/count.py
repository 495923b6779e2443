"""A final count that the players may still correct, as in Go."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Count:
    dead: frozenset[str]  # Cells whose pieces count as captured.
    territory: dict[str, int]  # The side that owns each cell with no living piece.
    points: tuple[int, int]
    komi: float
    prisoners: tuple[int, int] = (0, 0)  # How many of the points they are, if they count.
    handicap: int = 0  # The points that the second player is given for the other's extra stones.

    @property
    def margin(self) -> float:
        """The first player's lead."""
        return round(self.points[0] - self.points[1] - self.handicap - self.komi, 6)

    def __str__(self) -> str:
        first, second = map(_total, self.points, self.prisoners)
        text = f"{first} to {second}"
        if self.handicap:
            text += f" + {self.handicap} for the handicap"
        if self.komi:
            sign = "+" if self.komi > 0 else "−"
            text += f" {sign} {abs(self.komi):g} komi"
        return text


def _total(points: int, prisoners: int) -> str:
    if not prisoners:
        return str(points)
    noun = "prisoner" if prisoners == 1 else "prisoners"
    return f"{points} ({points - prisoners} + {prisoners} {noun})"
