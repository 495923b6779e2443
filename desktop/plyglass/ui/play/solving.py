"""Solves every move of the position on show, in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from plyglass.explain.solved_moves import SECONDS, SolvedMoves, solve_moves
from plyglass.games.position import Position
from plyglass.ui.common.request import Request


class MoveSolver(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.position: Position | None = None
        self.verdicts: SolvedMoves = {}
        self._request = Request(self)
        self._request.ended.connect(self.changed)

    def follow(self, position: Position | None) -> None:
        if position is self.position:
            return
        self._request.cancel()
        self.position = position
        self.verdicts = {}
        if position:
            work = partial(solve_moves, position)
            self._request.ask(work, on_progress=self._take, seconds=SECONDS)

    def summary(self) -> str:
        if not self.position or self.position.result:
            return ""
        total = len(self.position.move_codes())
        if len(self.verdicts) == total:
            if unit := self.position.game.margin_unit:
                return f"The final lead in {unit}s after each move."
            if all(verdict.is_final for verdict in self.verdicts.values()):
                return "W wins, D draws, L loses, in so many plies."
            return "W wins, L loses. With no number, how soon is not known."
        if self._request.is_pending:
            return f"Solving: {len(self.verdicts)} of {total} moves…"
        return f"{len(self.verdicts)} of {total} moves could be solved in {SECONDS:.0f} s."

    def _take(self, verdicts: SolvedMoves) -> None:
        self.verdicts = verdicts
        self.changed.emit()
