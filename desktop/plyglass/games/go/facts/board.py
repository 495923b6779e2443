"""A Go board as sets of points, on which a move can be tried for either side."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from plyglass.games.go.notation import COLUMNS, grid
from plyglass.games.go.rules import GoState

Point = tuple[int, int]  # The column and the row, from 0 at A1.
Points = frozenset[Point]

SIDEWAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))
LARGEST_EYE = 6  # Points. A larger space has room for two eyes.
LONGEST_LADDER = 40  # Ataris.


def name(point: Point) -> str:
    return f"{COLUMNS[point[0]]}{point[1] + 1}"


def names(points: Iterable[Point]) -> list[str]:
    return [name(point) for point in sorted(points)]


def point_named(text: str) -> Point:
    return COLUMNS.index(text[0]), int(text[1:]) - 1


@cache
def _around(point: Point, size: int, steps: tuple[Point, ...]) -> Points:
    points = ((point[0] + right, point[1] + up) for right, up in steps)
    return frozenset(each for each in points if min(each) >= 0 and max(each) < size)


@dataclass(frozen=True)
class Board:
    size: int
    stones: tuple[Points, Points]

    @staticmethod
    def of(state: GoState) -> Board:
        cells = grid(state.size).names
        black = frozenset(point_named(cells[stone]) for stone in state.black)
        white = frozenset(point_named(cells[stone]) for stone in state.white)
        return Board(state.size, (black, white))

    @cached_property
    def occupied(self) -> Points:
        return self.stones[0] | self.stones[1]

    @cached_property
    def empty(self) -> Points:
        lines = range(self.size)
        return frozenset((column, row) for column in lines for row in lines) - self.occupied

    def line_of(self, point: Point) -> int:
        """The first line is the edge."""
        return 1 + min(*point, self.size - 1 - max(point))

    def beside(self, points: Iterable[Point]) -> Points:
        return frozenset(each for point in points for each in _around(point, self.size, SIDEWAYS))

    def diagonals(self, point: Point) -> Points:
        return _around(point, self.size, DIAGONAL)

    def joined(self, point: Point, within: Points) -> Points:
        found = edge = frozenset({point})
        while edge := self.beside(edge) & within - found:
            found |= edge
        return found

    def parts(self, points: Points, within: Points) -> list[Points]:
        """The connected parts of `within` that hold any of the points, the largest first."""
        parts: list[Points] = []
        for point in sorted(points & within):
            if not any(point in part for part in parts):
                parts.append(self.joined(point, within))
        return sorted(parts, key=len, reverse=True)

    def group(self, stone: Point) -> Points:
        return self.joined(stone, self.stones[stone in self.stones[1]])

    def groups_beside(self, points: Iterable[Point], side: int) -> list[Points]:
        return self.parts(self.beside(points), self.stones[side])

    def liberties(self, group: Points) -> Points:
        return self.beside(group) - self.occupied

    def play(self, point: Point, side: int) -> Board | None:
        """None if the move is suicide. Ko is left to the caller."""
        own = self.stones[side] | {point}
        enemy = self.stones[1 - side]
        for group in self.groups_beside([point], 1 - side):
            if self.liberties(group) == {point}:
                enemy -= group
        after = Board(self.size, (enemy, own) if side else (own, enemy))
        return after if after.liberties(after.group(point)) else None

    def eyes(self, group: Points, side: int) -> list[Points]:
        """The spaces beside a group that its side alone surrounds, leaving out false eyes."""
        spaces = self.parts(self.liberties(group), self.empty)
        return [space for space in spaces if self._is_eye(space, side)]

    def _is_eye(self, space: Points, side: int) -> bool:
        enemies = self.stones[1 - side]
        if self.beside(space) & enemies:
            return False
        if len(space) > 1:
            return True
        [point] = space
        return len(self.diagonals(point) & enemies) < (1 if self.line_of(point) == 1 else 2)

    def eye_count(self, group: Points, side: int) -> int:
        """Groups that share an eye live together, so the eyes of them all are counted."""
        eyes = self.eyes(group, side)
        allies = self.groups_beside([point for eye in eyes for point in eye], side)
        return sum(
            2 if self._holds_two(eye) else 1 for eye in self.eyes(group.union(*allies), side)
        )

    def _holds_two(self, eye: Points) -> bool:
        """If either of two points would divide it, the enemy cannot take both."""
        if len(eye) > LARGEST_EYE:
            return True
        return sum(len(self.parts(eye, eye - {point})) > 1 for point in eye) > 1

    def chase(self, stone: Point, ataris: int = LONGEST_LADDER) -> list[Point] | None:
        """With the attacker to move: the moves that keep a group in atari until it is taken."""
        attacker = int(stone in self.stones[0])
        liberties = sorted(self.liberties(self.group(stone)))
        if len(liberties) == 1:
            return liberties
        if len(liberties) > 2 or not ataris:
            return None
        for atari in liberties:
            after = self.play(atari, attacker)
            if after and (rest := after.vain_flight(stone, ataris - 1)):
                return [atari, *rest]
        return None

    def vain_flight(self, stone: Point, ataris: int = LONGEST_LADDER) -> list[Point] | None:
        """With its owner to move: how a group in atari is caught. None if it may get away."""
        side = int(stone in self.stones[1])
        group = self.group(stone)
        liberties = self.liberties(group)
        can_capture = any(len(self.liberties(g)) == 1 for g in self.groups_beside(group, 1 - side))
        if len(liberties) != 1 or can_capture:
            return None
        [way_out] = liberties
        after = self.play(way_out, side)
        if after is None:
            return [way_out]
        rest = after.chase(stone, ataris)
        return [way_out, *rest] if rest else None
