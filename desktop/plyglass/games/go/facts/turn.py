"""One move of Go with the boards before and after it, and the words for stones and places."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from plyglass.games.facts import Line, Step, listed, number_word
from plyglass.games.go.display import SIDES
from plyglass.games.go.facts.board import Board, Point, Points, name, names, point_named

MOST_NAMED = 2  # Stones. A larger group is named by one of them.
DOOMED = -0.5  # The ownership under which stones are as good as dead.
WHOLE_BOARD = "across the board"
REGIONS = (
    ("in the lower left", "on the lower side", "in the lower right"),
    ("on the left side", "in the centre", "on the right side"),
    ("in the upper left", "on the upper side", "in the upper right"),
)


@dataclass(frozen=True)
class Turn:
    step: Step
    line: Line

    @cached_property
    def before(self) -> Board:
        return Board.of(self.step.before.state)

    @cached_property
    def after(self) -> Board:
        return Board.of(self.step.after.state)

    @property
    def point(self) -> Point:
        return point_named(self.step.move)

    @property
    def group(self) -> Points:
        return self.after.group(self.point)

    @property
    def captured(self) -> Points:
        return self.before.stones[self.enemy] - self.after.stones[self.enemy]

    @property
    def own(self) -> int:
        return self.step.mover

    @property
    def enemy(self) -> int:
        return 1 - self.step.mover

    @property
    def is_doomed(self) -> bool:
        return hold(self.line, self.group, self.own) < DOOMED


def hold(line: Line, points: Points, side: int) -> float:
    """From 1 if the search is sure that the side will own those points, to -1 if the enemy will."""
    return (1 - 2 * side) * fmean(line.ownership.get(name(point), 0) for point in points)


def stones(group: Points, side: int) -> str:
    """Such as "the two white stones at C3 and C4"."""
    colour = SIDES[side].lower()
    cells = names(group)
    if len(cells) == 1:
        return f"the {colour} stone at {cells[0]}"
    where = listed(cells) if len(cells) <= MOST_NAMED else cells[len(cells) // 2]
    return f"the {number_word(len(cells))} {colour} stones at {where}"


def nearest(points: Points, to: Point) -> Point:
    return min(sorted(points), key=lambda each: (each[0] - to[0]) ** 2 + (each[1] - to[1]) ** 2)


def region_of(points: Points, size: int) -> str:
    if len(points) > size**2 / 3:
        return WHOLE_BOARD
    column, row = (int(3 * (fmean(axis) + 0.5) / size) for axis in zip(*points, strict=True))
    return REGIONS[row][column]
