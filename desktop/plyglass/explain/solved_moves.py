"""Solving every legal move of a position, to mark them on the board."""

from collections.abc import Callable
from dataclasses import dataclass

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.explain.wording import signed
from plyglass.games.position import Position
from plyglass.search.report import Report
from plyglass.search.solving import LONGER_TURN, run_solver

SECONDS = 8.0
FIRST_BUDGET = 20_000  # Nodes for each move. It doubles, so that the easy ones are marked first.
MEGABYTES = 48
UNKNOWN_PLIES = 1000  # A length that is not known yet counts as the longest.


@dataclass(frozen=True)
class SolvedMove:
    sign: int  # For the mover: 1 wins, 0 draws, -1 loses.
    plies: int | None  # To the end, this move included. None if only the winner is known.
    margin: int | None = None  # The mover's final lead, in games that count it.

    @property
    def merit(self) -> tuple[int, int]:
        if self.margin is not None:
            return self.sign, self.margin
        return self.sign, -self.sign * (self.plies or UNKNOWN_PLIES)

    @property
    def is_final(self) -> bool:
        return self.plies is not None

    def __str__(self) -> str:
        if self.margin is not None:
            return signed(self.margin)
        if not self.sign:
            return "D"
        return f"{'W' if self.sign > 0 else 'L'}{self.plies or ''}"


SolvedMoves = dict[str, SolvedMove]


def solve_moves(
    position: Position, limits: Limits, tell: Callable[[SolvedMoves], None]
) -> SolvedMoves:
    """Tells of each move as it is solved. Raises `Stopped` when `limits` end the work."""
    table = Table(MEGABYTES)
    budget = FIRST_BUDGET
    verdicts: SolvedMoves = {}
    unsolved = position.moves()
    while unsolved:
        for move in unsolved:
            limits.enforce(0)
            after = position.play(move)
            report = run_solver(after, limits.share(budget), table)
            if not report.outcome and position.game.search_aids.always_ends_soon:
                report = run_solver(after, limits.share(LONGER_TURN * budget), table, True)
            if report.outcome:
                verdicts[move] = _verdict(position, report)
                tell(dict(verdicts))
        unsolved = [
            each for each in unsolved if each not in verdicts or not verdicts[each].is_final
        ]
        budget *= 2
    return verdicts


def _verdict(position: Position, reply: Report) -> SolvedMove:
    sign = {position.to_move: 1, "draw": 0}.get(reply.outcome or "", -1)
    margin = None if reply.margin is None else sign * abs(reply.margin)
    plies = 1 + (reply.plies_to_end or 0) if reply.stopped_by == "solved" else None
    return SolvedMove(sign, plies, margin)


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
