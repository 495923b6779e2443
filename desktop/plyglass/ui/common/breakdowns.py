"""Breakdowns for display. A user's own evaluation may be slow, so it is asked in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from plyglass.engine.limits import Limits
from plyglass.engine.terms import Term
from plyglass.errors import InputError
from plyglass.games.evaluations import NetworkFault
from plyglass.games.position import Position
from plyglass.search.evaluations import EvaluationChoice, Tell, beside, explain
from plyglass.search.styles import OurEvaluation
from plyglass.ui.common.request import Request

Question = tuple[Position, int]  # And the side that is searching.
Breakdown = list[Term] | InputError


class Breakdowns(QObject):
    arrived = Signal()

    def __init__(self, role: str, parent: QObject) -> None:
        super().__init__(parent)
        self._role = role
        self._request = Request(self)
        self._evaluation: EvaluationChoice = ""
        self._answers: dict[Question, Breakdown | None] = {}

    def forget(self) -> None:
        """A file may have been saved since."""
        self._request.cancel()
        self._answers = {}

    def knows_of(self, position: Position, me: int) -> bool:
        return (position, me) in self._answers

    def get(self, position: Position, evaluation: EvaluationChoice, me: int) -> Breakdown | None:
        """None until `arrived` says that there is more to be had."""
        if isinstance(evaluation, OurEvaluation):
            try:
                return explain(position, evaluation, me)
            except NetworkFault as fault:
                return fault
        if evaluation != self._evaluation:
            self._evaluation = evaluation
            self.forget()
        answer = self._answers.setdefault((position, me), None)
        if answer is None and not self._request.is_pending:
            task = partial(_explain, position, me)
            own = evaluation.apart(self._role)
            take = partial(self._take, (position, me))
            self._request.ask(lambda limits, _: beside(own, task, limits), take, on_failure=take)
        return answer

    def _take(self, question: Question, answer: Breakdown | Exception) -> None:
        if not isinstance(answer, list | InputError):
            raise answer
        self._answers[question] = answer
        self.arrived.emit()


def _explain(
    position: Position, me: int, evaluation: EvaluationChoice, limits: Limits, tell: Tell
) -> list[Term]:
    return explain(position, evaluation, me)
