"""One search, filled in as it goes and then kept with the move that it chose."""

from dataclasses import dataclass

from plyglass.games.position import Position
from plyglass.search.minimax_counts import MinimaxCounts
from plyglass.search.plan import Plan
from plyglass.search.report import Report


@dataclass(eq=False)
class Thought:
    position: Position
    ply: int
    plan: Plan
    seconds: float
    is_hint: bool = False
    report: Report | None = None
    minimax: MinimaxCounts | None = None
    is_our_search: bool = False  # So that the same plan can be asked about other moves.
