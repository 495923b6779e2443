"""Reviewing a game: how much each move gave away, and why the better one was better."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.search.best_lines import best_plan
from plyglass.search.deepening import TABLE_MEGABYTES, think
from plyglass.search.report import Report

SECONDS = 0.3  # For the best move. The move played is then searched as deeply.
# What a move must lose of `Report.lead`, which runs from −1 to 1, to earn each mark.
GRADES = {"??": 0.5, "?": 0.28, "?!": 0.15}
GRADE_NAMES = {"??": "a blunder", "?": "a mistake", "?!": "an inaccuracy"}
MOST_TERMS = 3


@dataclass(frozen=True)
class Judgement:
    position: Position  # Before the move.
    best: Report
    played: Report

    @property
    def loss(self) -> float:
        scale = self.position.game.clear_lead
        gap = self.best.lead(scale) - self.played.lead(scale)
        return max(0, -gap if self.position.side else gap)

    @property
    def grade(self) -> str:
        return next((mark for mark, least in GRADES.items() if self.loss >= least), "")

    def differences(self) -> list[tuple[str, float]]:
        """What the mover lost, term by term, between the ends of the two lines."""
        if not self.best.terms or not self.played.terms:
            return []
        played, sign = {t.name: t.score for t in self.played.terms}, 1 - 2 * self.position.side
        gaps = [
            (t.name, round(sign * (played.get(t.name, 0) - t.score), 4)) for t in self.best.terms
        ]
        return sorted((gap for gap in gaps if gap[1]), key=lambda gap: -abs(gap[1]))[:MOST_TERMS]


def review(
    positions: Sequence[Position],
    limits: Limits,
    tell: Callable[[tuple[int, Judgement]], None],
    seconds: float = SECONDS,
) -> None:
    """Judges the move that led to each position, and tells of it by its index. Raises `Stopped`."""
    table = Table(TABLE_MEGABYTES)
    for index, after in enumerate(positions):
        position, code = next(after.steps_back())
        plan = replace(best_plan(position), lenient=True)
        best = played = think(position, plan, limits.within(seconds), table=table)
        if best.move != after.last_move():
            plan = replace(plan, depth=best.depth, root_moves=frozenset({code}))
            played = think(position, plan, limits.within(5 * seconds), table=table)
        limits.enforce(0)
        tell((index, Judgement(position, best, played)))
