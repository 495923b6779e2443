"""Solving every legal move of a position, to mark them on the board."""

from collections.abc import Callable
from dataclasses import dataclass

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.explain.wording import signed
from plyglass.games.position import Position
from plyglass.search.analysis import run_solver

SECONDS = 8.0
FIRST_BUDGET = 20_000  # Nodes for each move. It doubles, so that the easy ones are marked first.
MEGABYTES = 48


@dataclass(frozen=True)
class SolvedMove:
    sign: int  # For the mover: 1 wins, 0 draws, -1 loses.
    plies: int  # To the end, this move included.
    margin: int | None = None  # The mover's final lead, in games that count it.

    @property
    def merit(self) -> tuple[int, int]:
        return self.sign, -self.sign * self.plies if self.margin is None else self.margin

    def __str__(self) -> str:
        if self.margin is not None:
            return signed(self.margin)
        return {1: f"W{self.plies}", 0: "D", -1: f"L{self.plies}"}[self.sign]


SolvedMoves = dict[str, SolvedMove]


def solve_moves(
    position: Position, limits: Limits, tell: Callable[[SolvedMoves], None]
) -> SolvedMoves:
    """Tells of each move as it is solved. Raises `Stopped` when `limits` end the work."""
    table, budget = Table(MEGABYTES), FIRST_BUDGET
    verdicts: SolvedMoves = {}
    while unsolved := [move for move in position.moves() if move not in verdicts]:
        for move in unsolved:
            limits.enforce(0)
            report = run_solver(position.play(move), limits.share(budget), table)
            if report.outcome:
                sign = {position.to_move: 1, "draw": 0}.get(report.outcome, -1)
                margin = None if report.margin is None else sign * abs(report.margin)
                verdicts[move] = SolvedMove(sign, 1 + (report.plies_to_end or 0), margin)
                tell(dict(verdicts))
        budget *= 2
    return verdicts


def by_cell(position: Position, verdicts: SolvedMoves, clicks: tuple[str, ...]) -> SolvedMoves:
    """Each verdict goes where its move's next click does. A piece shows the best of its moves."""
    cells: dict[str, list[SolvedMove | None]] = {}
    for gesture in position.gestures() if verdicts else ():
        if gesture.clicks[: len(clicks)] == clicks:
            cell = gesture.touched[0] if gesture.touched else gesture.clicks[len(clicks)]
            cells.setdefault(cell, []).append(verdicts.get(gesture.move))
    marks = {}
    for cell, found in cells.items():
        best = max(filter(None, found), key=lambda verdict: verdict.merit, default=None)
        if best and (all(found) or best.sign > 0):  # An unsolved move might still do better.
            marks[cell] = best
    return marks
