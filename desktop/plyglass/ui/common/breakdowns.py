"""Breakdowns for display. A user's own evaluation may be slow, so it is asked in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from plyglass.engine.limits import Limits
from plyglass.engine.terms import Term
from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.search.evaluations import EvaluationChoice, Tell, beside, explain
from plyglass.ui.common.workers import Job, Jobs

Question = tuple[Position, int]  # And the side that is searching.
Breakdown = list[Term] | InputError


class Breakdowns(QObject):
    arrived = Signal()

    def __init__(self, role: str, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs, self._role = Jobs(self), role
        self._job: Job | None = None
        self._evaluation: EvaluationChoice = ""
        self._answers: dict[Question, Breakdown | None] = {}

    def forget(self) -> None:
        """A file may have been saved since."""
        self.jobs.stop(self._answers)
        self._answers, self._job = {}, None

    def knows_of(self, position: Position, me: int) -> bool:
        return (position, me) in self._answers

    def get(self, position: Position, evaluation: EvaluationChoice, me: int) -> Breakdown | None:
        """None until `arrived` says that there is more to be had."""
        if isinstance(evaluation, str):
            return explain(position, evaluation, me)
        if evaluation != self._evaluation:
            self._evaluation = evaluation
            self.forget()
        if (answer := self._answers.setdefault((position, me), None)) is None and not self._job:
            task, own = partial(_explain, position, me), evaluation.apart(self._role)
            self._asked = position, me
            self._job = Job(self._answers, lambda limits, _: beside(own, task, limits))
            self._job.succeeded.connect(self._hear)
            self._job.failed.connect(self._hear)
            self.jobs.start(self._job)
        return answer

    @Slot(object, object)
    def _hear(self, ticket: object, answer: Breakdown | Exception) -> None:
        if not isinstance(answer, list | InputError):
            raise answer
        if ticket is self._answers:
            self._answers[self._asked], self._job = answer, None
            self.arrived.emit()


def _explain(
    position: Position, me: int, evaluation: EvaluationChoice, limits: Limits, tell: Tell
) -> list[Term]:
    return explain(position, evaluation, me)
