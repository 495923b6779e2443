"""A position's tree to one depth. It grows only as far as somebody looks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from plyglass.games.position import Position

Line = tuple[int, ...]  # The moves from the root, by their codes.
Scores = Mapping[Line, float]  # What a student's own evaluation gives the leaves.


@dataclass(eq=False)
class Spot:
    """A node of a case's tree."""

    position: Position
    line: Line
    depth: int  # The plies that are left.
    scores: Scores

    def __post_init__(self) -> None:
        self.is_max = not self.position.side
        self.is_over = self.position.result is not None

    @cached_property
    def below(self) -> list[Spot]:
        """Its children, even past the depth, where a wrong search may go."""
        codes = () if self.is_over else self.position.move_codes()
        after = self.position.after
        return [Spot(after(c), (*self.line, c), self.depth - 1, self.scores) for c in codes]

    @cached_property
    def children(self) -> list[Spot]:
        return self.below if self.depth > 0 else []

    @cached_property
    def score(self) -> float:
        """Its value as a leaf."""
        return self.scores[self.line] if self.line in self.scores else self.position.value()

    @cached_property
    def value(self) -> float:
        """Its value by minimax."""
        if not self.children:
            return self.score
        values = [child.value for child in self.children]
        return max(values) if self.is_max else min(values)

    @cached_property
    def size(self) -> int:
        return 1 + sum(child.size for child in self.children)

    @cached_property
    def move(self) -> str:
        return self.position.last_move()

    @cached_property
    def keys(self) -> tuple[object, ...]:
        """What a table might know it by."""
        return self.position, str(self.position)

    def walk(self) -> Iterator[Spot]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(eq=False)
class Case:
    """One position that a search is tried on, with its depth."""

    position: Position
    depth: int
    scores: Scores = field(default_factory=dict)

    @cached_property
    def root(self) -> Spot:
        # Without its history, so that a student can repeat the case from its text.
        return Spot(Position(self.position.game, self.position.state), (), self.depth, self.scores)

    @cached_property
    def spots(self) -> dict[Line, Spot]:
        return {spot.line: spot for spot in self.root.walk()}

    @cached_property
    def leaves(self) -> list[Spot]:
        return [spot for spot in self.spots.values() if not spot.children]

    @cached_property
    def has_end(self) -> bool:
        return any(leaf.is_over for leaf in self.leaves)

    @cached_property
    def largest_estimate(self) -> float:
        """A win must be worth more than this."""
        return max((abs(leaf.score) for leaf in self.leaves if not leaf.is_over), default=0)

    @property
    def best_moves(self) -> list[str]:
        return [child.move for child in self.root.children if child.value == self.root.value]

    def moves_to(self, line: Line) -> list[str]:
        return [self.spots[line[: ply + 1]].move for ply in range(len(line))]

    @cached_property
    def parts(self) -> list[tuple[int, int, Spot]]:
        """The size, depth and root of each case that lies within this one."""
        return [
            (sum(len(each.line) <= len(spot.line) + depth for each in spot.walk()), depth, spot)
            for spot in self.spots.values()
            if len(spot.children) >= min(2, len(self.root.children))
            for depth in range(1, self.depth - len(spot.line) + 1)
        ]
