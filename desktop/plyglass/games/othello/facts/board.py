"""An Othello board as sets of named squares, with what a player looks for on it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from plyglass.games.facts import Step
from plyglass.games.othello.display import SIDES
from plyglass.games.othello.notation import GRID
from plyglass.games.othello.rules import OthelloRules, OthelloState

Squares = frozenset[str]

CORNERS = frozenset({"a1", "h1", "a8", "h8"})
# Each with its corner.
X_SQUARES = {"b2": "a1", "g2": "h1", "b7": "a8", "g7": "h8"}
C_SQUARES = {
    "b1": "a1",
    "a2": "a1",
    "g1": "h1",
    "h2": "h1",
    "a7": "a8",
    "b8": "a8",
    "g8": "h8",
    "h7": "h8",
}
EDGES = (
    *(tuple(f"{column}{row}" for column in GRID.files) for row in (1, 8)),
    *(tuple(f"{column}{row}" for row in range(1, 9)) for column in "ah"),
)
DIAGONALS = (
    tuple(GRID.name(index, index) for index in range(8)),
    tuple(GRID.name(7 - index, index) for index in range(8)),
)
AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


def beside(square: str, axis: tuple[int, int]) -> list[str]:
    """Its two neighbours along that axis, or fewer at the edge."""
    names = [
        chr(ord(square[0]) + sign * axis[0]) + chr(ord(square[1]) + sign * axis[1])
        for sign in (-1, 1)
    ]
    return [name for name in names if name in GRID.squares]


NEIGHBOURS = {
    square: frozenset(each for axis in AXES for each in beside(square, axis))
    for square in GRID.squares
}


class Board:
    def __init__(self, state: OthelloState) -> None:
        self.state = state
        self.discs = [
            frozenset(name for square, name in GRID.names.items() if discs >> square & 1)
            for discs in state.discs
        ]
        self.empty = frozenset(GRID.squares) - self.discs[0] - self.discs[1]

    def moves(self, side: int) -> Squares:
        codes = OthelloRules(self.state._replace(side=side)).legal_moves()
        return frozenset(GRID.names[code] for code in codes if code in GRID.names)

    def safe_moves(self, side: int) -> Squares:
        """All but those next to an empty corner."""
        corners = X_SQUARES | C_SQUARES
        return frozenset(move for move in self.moves(side) if corners.get(move) not in self.empty)

    def quiet_moves(self, side: int) -> Squares:
        """The safe moves that flip no frontier disc, and open no corner."""
        return frozenset(move for move in self.safe_moves(side) if self._is_quiet(move, side))

    def played(self, move: str, side: int) -> Board:
        rules = OthelloRules(self.state._replace(side=side))
        rules.play(GRID.squares[move])
        return Board(rules.state())

    def _is_quiet(self, move: str, side: int) -> bool:
        after = self.played(move, side)
        if after.frontier(side) & self.discs[1 - side]:
            return False
        return not CORNERS & after.moves(1 - side) - self.moves(1 - side)

    def frontier(self, side: int) -> Squares:
        """The discs that touch an empty square. They are what the other side's moves flip."""
        return frozenset(disc for disc in self.discs[side] if NEIGHBOURS[disc] & self.empty)

    def stable(self, side: int) -> Squares:
        """Discs that can never be flipped, as on each axis they touch the edge or another such."""
        stable: set[str] = set()
        while found := {
            disc
            for disc in self.discs[side] - stable
            if all(len(set(beside(disc, axis)) - stable) < 2 for axis in AXES)
        }:
            stable |= found
        return frozenset(stable)

    def region(self, square: str) -> Squares:
        """The empty squares that are joined to this one."""
        region = {square}
        while grown := {each for old in region for each in NEIGHBOURS[old] & self.empty} - region:
            region |= grown
        return frozenset(region)


@dataclass(frozen=True)
class Turn:
    """One move, with the board before it and after it."""

    step: Step

    @cached_property
    def before(self) -> Board:
        return Board(self.step.before.state)

    @cached_property
    def after(self) -> Board:
        return Board(self.step.after.state)

    @property
    def square(self) -> str:
        return self.step.move

    @property
    def own(self) -> int:
        return self.step.mover

    @property
    def enemy(self) -> int:
        return 1 - self.step.mover

    @property
    def own_name(self) -> str:
        return SIDES[self.own]

    @property
    def enemy_name(self) -> str:
        return SIDES[self.enemy]

    @property
    def flipped(self) -> Squares:
        return self.before.discs[self.enemy] & self.after.discs[self.own]

    @property
    def risks_corner(self) -> bool:
        """Whether the move is next to an empty corner, or opens one to the enemy."""
        return self.square not in self.before.safe_moves(self.own) or bool(self.opened & CORNERS)

    @property
    def opened(self) -> Squares:
        """The moves that the enemy has now, and had not before."""
        return self.after.moves(self.enemy) - self.before.moves(self.enemy)
