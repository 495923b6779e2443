"""What another program says of its search. Plyglass checks its moves, and none of its figures."""

from dataclasses import dataclass

from plyglass.search.report import Report


@dataclass(frozen=True, kw_only=True)
class EngineReport(Report):
    """Its score and win rate are the first player's, as ours are. Any figure may be missing.

    It has no terms and no counts by ply. A Go engine's visits are in `playouts`.
    """

    engine: str
    selective_depth: int = 0
    speed: int = 0  # Nodes a second.
    is_starting: bool = False  # The program is still loading, and has no move or figures yet.

    @property
    def has_value(self) -> bool:
        return bool(self.outcome) or self.score is not None or self.win_rate is not None
