"""A board on which pieces in a row win, as named cells and the runs that they form."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from plyglass.games.facts import Step
from plyglass.games.grid import Grid, Stones

Run = tuple[str, ...]  # Cells in a row, as many as it takes to win.


@cache
def runs_on(grid: Grid, length: int) -> tuple[Run, ...]:
    """Each runs from left to right, or else upwards."""
    places = set(grid.places())
    runs = []
    for row, column in grid.places():
        for down, right in ((0, 1), (-1, 0), (-1, 1), (1, 1)):
            run = [(row + index * down, column + index * right) for index in range(length)]
            if run[-1] in places:
                runs.append(tuple(grid.name(*place) for place in run))
    return tuple(dict.fromkeys(runs))


def owners_on(grid: Grid, stones: Stones) -> dict[str, int]:
    owners = {cell: grid.owner(stones, square) for square, cell in grid.names.items()}
    return {cell: owner for cell, owner in owners.items() if owner is not None}


@dataclass(frozen=True)
class Board:
    runs: tuple[Run, ...]
    owners: Mapping[str, int]
    playable: frozenset[str]
    above: Mapping[str, str] = field(default_factory=dict)  # With gravity: what each cell supports.

    @cached_property
    def open_runs(self) -> tuple[list[Run], list[Run]]:
        """For each side, the runs that the other has not spoilt."""
        found: tuple[list[Run], list[Run]] = ([], [])
        for run in self.runs:
            present = {self.owners.get(cell) for cell in run}
            for side in (0, 1):
                if 1 - side not in present:
                    found[side].append(run)
        return found

    def runs_through(self, cell: str, side: int) -> list[Run]:
        return [run for run in self.open_runs[side] if cell in run]

    def gaps(self, run: Run) -> list[str]:
        return [cell for cell in run if cell not in self.owners]

    def count(self, run: Run) -> int:
        return len(run) - len(self.gaps(run))

    def winning_cells(self, side: int) -> dict[str, Run]:
        """The empty cells that would complete a run, whether or not they can be played yet."""
        return {gaps[0]: run for run in self.open_runs[side] if len(gaps := self.gaps(run)) == 1}

    def threats(self, side: int) -> dict[str, Run]:
        """The winning cells that can be played now."""
        wins = self.winning_cells(side)
        return {cell: run for cell, run in wins.items() if cell in self.playable}

    def double_threat(self, side: int) -> dict[str, Run]:
        """Two winning cells that one move cannot block: both playable, or one above the other."""
        threats = self.threats(side)
        if len(threats) != 1:
            return threats
        wins = self.winning_cells(side)
        [cell] = threats
        upper = self.above.get(cell, "")
        return threats | {upper: wins[upper]} if upper in wins else {}

    def double_threat_moves(self, side: int) -> dict[str, list[str]]:
        """Where the side could make a double threat on its turn, each with the cells to light."""
        near = [gaps for run in self.open_runs[side] if len(gaps := self.gaps(run)) == 2]
        moves = {}
        for cell in sorted(self.playable.intersection(cell for gaps in near for cell in gaps)):
            after = self.play(cell, side)
            if (threats := after.double_threat(side)) and not after.threats(1 - side):
                moves[cell] = [cell, *cells_of(threats)]
        return moves

    def play(self, cell: str, side: int) -> Board:
        playable = self.playable - {cell}
        if cell in self.above:
            playable |= {self.above[cell]}
        return replace(self, owners={**self.owners, cell: side}, playable=playable)


def cells_of(wins: Mapping[str, Run]) -> list[str]:
    """The winning cells first, and then their runs."""
    return [*wins, *(cell for run in wins.values() for cell in run)]


def fullest(board: Board, runs: list[Run]) -> tuple[int, list[Run]]:
    """The most pieces in any of the runs, and one such run for each direction."""
    count = max((board.count(run) for run in runs), default=0)
    by_direction = {direction_of(run): run for run in runs if board.count(run) == count}
    return count, list(by_direction.values())


def direction_of(run: Run) -> tuple[int, ...]:
    """How many columns and rows it spans."""
    return tuple(ord(last) - ord(first) for first, last in zip(run[0], run[-1], strict=True))


@dataclass(frozen=True)
class Turn:
    """One move, with the board before it and after it."""

    step: Step
    before: Board
    after: Board
    own_name: str
    enemy_name: str

    @property
    def cell(self) -> str:
        return self.step.gesture.touched[0]

    @property
    def own(self) -> int:
        return self.step.mover

    @property
    def enemy(self) -> int:
        return 1 - self.step.mover

    @property
    def length(self) -> int:
        return len(self.before.runs[0])
