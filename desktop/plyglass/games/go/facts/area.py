"""The points that change hands between two moves, by who owns them when the playouts end."""

from dataclasses import dataclass
from math import dist

from plyglass.games.facts import TACTIC, Line
from plyglass.games.go.facts.board import Board, Points, point_named
from plyglass.games.go.facts.turn import hold, region_of, stones
from plyglass.games.picture import PASS

LEAST_SWING = 0.2  # In ownership, which runs from -1 to 1. Less may be chance.
LEAST_POINTS = 1.5
PER_POINT = 0.08
ALIVE = 0.25  # The ownership above which a group is likely to live.
SMALLEST_GROUP = 3
NEAR = 1.5  # Next to a point, or diagonally so.


@dataclass(frozen=True)
class Swing:
    """The largest connected area that the better move holds more firmly."""

    area: Points
    points: float
    where: str
    saved: str  # The mover's stones that live only after the better move, if any.
    killed: str  # And the opponent's that die.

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
        return f"about {round(self.points)} points {self.where}"


def swing_between(better: Line, worse: Line) -> Swing | None:
    if not better.ownership or not worse.ownership:
        return None
    side = better.mover
    board = Board.of(better.steps[0].before.state)

    def gain(points: Points) -> float:
        """A point that passes from one side to the other counts as one."""
        return len(points) * (hold(better, points, side) - hold(worse, points, side)) / 2

    everywhere = board.empty | board.occupied
    gained = frozenset(p for p in everywhere if 2 * gain(frozenset({p})) >= LEAST_SWING)
    area = max(board.parts(gained, gained), key=gain, default=None)
    if area is None:
        return None
    # What the other move gains elsewhere is set against it.
    points = min(gain(area), gain(everywhere))
    if points < LEAST_POINTS:
        return None
    saved = _turning_group(board, area, side, better, worse)
    killed = _turning_group(board, area, 1 - side, worse, better)
    return Swing(area, points, region_of(area, board.size), saved, killed)


def _turning_group(board: Board, area: Points, side: int, lives: Line, dies: Line) -> str:
    for group in board.parts(area, board.stones[side]):
        turns = hold(lives, group, side) > ALIVE and hold(dies, group, side) < -ALIVE
        if turns and len(group) >= SMALLEST_GROUP:
            return stones(group, side)
    return ""
