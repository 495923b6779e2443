"""Asks a strategy about an information set, off the window's thread."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.poker.hand import InformationSet
from plyglass.poker.levels import Level
from plyglass.poker.strategy import Insight, Mix
from plyglass.ui.common.request import Request


class Question(NamedTuple):
    level: Level
    seen: InformationSet

    def work(self, limits: Limits, progress: Callable[[object], None]) -> Insight:
        strategy = self.level.strategy()
        if self.seen.seat == self.seen.betting.seat:
            progress(strategy.policy(self.seen))  # Known at once, while the values take a while.
        return strategy.explain(self.seen)


class Answer(NamedTuple):
    mix: Mix | None = None
    insight: Insight | None = None
    problem: str = ""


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
                on_answer=lambda insight: self._file(question, Answer(insight.mix, insight)),
                on_progress=lambda mix: self._file(question, Answer(mix)),
                on_failure=partial(self._fail, question),
            )
        return self._answers.get(question, Answer())

    def forget(self) -> None:
        self._answers.clear()

    def _fail(self, question: Question, error: Exception) -> None:
        self._file(question, Answer(problem=str(error) or type(error).__name__))
        if not isinstance(error, InputError):
            raise error

    def _file(self, question: Question, answer: Answer) -> None:
        self._answers[question] = answer
        self.answered.emit()
