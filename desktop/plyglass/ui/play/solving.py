"""Solves every move of the position on show, in the background."""

from PySide6.QtCore import QObject, Signal, Slot

from plyglass.explain.solved_moves import SECONDS, SolvedMoves, solve_moves
from plyglass.games.position import Position
from plyglass.ui.common.workers import Job, Jobs


class MoveSolver(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.position: Position | None = None
        self.verdicts: SolvedMoves = {}
        self._crew = Jobs(self)
        self._job: Job | None = None
        self._closed = False

    def follow(self, position: Position | None) -> None:
        if position is self.position or self._closed:
            return
        self._crew.stop(self.position)
        self.position, self.verdicts, self._job = position, {}, None
        if position:
            self._job = Job(
                position, lambda limits, tell: solve_moves(position, limits, tell), SECONDS
            )
            self._job.progressed.connect(self._hear)
            self._job.failed.connect(self._crew.raise_failure)
            self._job.finished.connect(self.changed)
            self._crew.start(self._job)

    def summary(self) -> str:
        if not self.position or self.position.result:
            return ""
        total = len(self.position.move_codes())
        if len(self.verdicts) == total:
            if unit := self.position.game.margin_unit:
                return f"The final lead in {unit}s after each move."
            return "W wins, D draws, L loses, in so many plies."
        if self._job and not self._job.isFinished():
            return f"Solving: {len(self.verdicts)} of {total} moves…"
        return f"{len(self.verdicts)} of {total} moves could be solved in {SECONDS:.0f} s."

    def close(self) -> None:
        self._closed = True
        self._crew.shut_down()

    @Slot(object, object)
    def _hear(self, position: Position, verdicts: SolvedMoves) -> None:
        if position is self.position:
            self.verdicts = verdicts
            self.changed.emit()
