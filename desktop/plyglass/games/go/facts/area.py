"""The points that change hands between two moves, by who the search expects to own them."""

from dataclasses import dataclass
from math import dist

from plyglass.games.facts import TACTIC, Line
from plyglass.games.go.display import SIDES
from plyglass.games.go.facts.board import Board, Points, names, point_named
from plyglass.games.go.facts.turn import WHOLE_BOARD, hold, region_of
from plyglass.games.picture import PASS

LEAST_SWING = 0.2  # In ownership, which runs from -1 to 1. Less may be chance.
LEAST_POINTS = 1.5
PER_POINT = 0.05
ALIVE = 0.25  # The ownership above which a group is likely to live.
SMALLEST_GROUP = 3
NEAR = 1.5  # Next to a point, or diagonally so.


@dataclass(frozen=True)
class Swing:
    """The largest connected area that the better move holds more firmly."""

    area: Points
    points: float  # Of the gap between the two scores, as much as this area accounts for.
    gap: float
    where: str
    saved: str  # The mover's group that lives only after the better move, if any.
    killed: str  # And the opponent's that dies.

    @property
    def weight(self) -> float:
        return min(PER_POINT * self.points, TACTIC)

    def is_near(self, move: str) -> bool:
        if move == PASS:
            return False
        point = point_named(move)
        return any(dist(point, each) <= NEAR for each in self.area)

    @property
    def size(self) -> str:
        points = f"about {round(self.points)} points"
        return points if self.where == WHOLE_BOARD else f"{points} {self.where}"

    @property
    def place(self) -> str:
        """For a sentence whose points are told elsewhere."""
        return "ground" if self.where == WHOLE_BOARD else f"ground {self.where}"


def swing_between(better: Line, worse: Line) -> Swing | None:
    if not better.ownership or not worse.ownership:
        return None
    side = better.mover
    board = Board.of(better.steps[0].before.state)

    def gain(points: Points) -> float:
        """A point that passes from one side to the other changes the lead by two."""
        return len(points) * (hold(better, points, side) - hold(worse, points, side))

    everywhere = board.empty | board.occupied
    gained = frozenset(p for p in everywhere if gain(frozenset({p})) >= LEAST_SWING)
    area = max(board.parts(gained, gained), key=gain, default=None)
    if area is None:
        return None
    gap = (1 - 2 * side) * (better.score - worse.score)
    points = min(gain(area), gap)  # The other move may gain elsewhere.
    if points < LEAST_POINTS:
        return None
    saved = _turning_group(board, area, side, better, worse)
    killed = _turning_group(board, area, 1 - side, worse, better)
    return Swing(area, points, gap, region_of(area, board.size), saved, killed)


def _turning_group(board: Board, area: Points, side: int, lives: Line, dies: Line) -> str:
    """The side's stones in that area that live in one line and die in the other."""
    turning = [
        stone
        for stone in area & board.stones[side]
        if hold(lives, frozenset({stone}), side) > ALIVE
        and hold(dies, frozenset({stone}), side) < -ALIVE
    ]
    if len(turning) < SMALLEST_GROUP:
        return ""
    cells = names(frozenset(turning))
    return f"the {SIDES[side].lower()} group at {cells[len(cells) // 2]}"
