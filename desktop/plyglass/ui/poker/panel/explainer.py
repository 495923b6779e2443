"""Asks a strategy about an information set, off the window's thread."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.poker.hand import InformationSet
from plyglass.poker.levels import Level
from plyglass.poker.strategy import Insight, Mix, Progress
from plyglass.ui.common.request import Request


class Answer(NamedTuple):
    mix: Mix | None = None
    insight: Insight | None = None
    problem: str = ""
    solving: Progress | None = None


class Question(NamedTuple):
    level: Level
    seen: InformationSet

    def work(self, limits: Limits, tell: Callable[[Answer], None]) -> Answer:
        strategy = self.level.strategy()
        seen = self.seen
        acts = seen.seat == seen.betting.seat
        solving = None
        for seat in (1 - seen.seat, seen.seat) if acts else (1 - seen.seat,):
            for solving, mix in strategy.solving(seen, seat):
                tell(Answer(mix, solving=solving))
                limits.enforce(0)
        if acts:
            tell(Answer(strategy.policy(seen), solving=solving))  # The values take a while.
        insight = strategy.explain(seen)
        return Answer(insight.mix, insight, solving=solving)


class Explainer(QObject):
    """Each answer is stored with its question, so a late one cannot be shown for another."""

    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answers: dict[Question, Answer] = {}
        self._request = Request(self)

    def ask(self, question: Question) -> Answer:
        """What is known so far. It works on one question at a time, so ask after `answered` too."""
        if question not in self._answers and not self._request.is_pending:
            self._request.ask(
                question.work,
                on_answer=partial(self._file, question),
                on_progress=partial(self._file, question),
                on_failure=partial(self._fail, question),
            )
        return self._answers.get(question, Answer())

    def forget(self) -> None:
        self._request.cancel()
        self._answers.clear()

    def _fail(self, question: Question, error: Exception) -> None:
        self._file(question, Answer(problem=str(error) or type(error).__name__))
        if not isinstance(error, InputError):
            raise error

    def _file(self, question: Question, answer: Answer) -> None:
        self._answers[question] = answer
        self.answered.emit()
