"""Makes a trace in the background, and then counts the other methods on the same tree."""

from PySide6.QtCore import QObject, Signal

from plyglass.engine.limits import Limits
from plyglass.engine.passes import Pass
from plyglass.errors import InputError
from plyglass.games.own.picked import GameFault
from plyglass.lab.trees.subjects import Subject
from plyglass.lab.trees.trace import COUNTED_NODES, Method, TooLarge, Trace, count
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.tree.explanation import methods_like
from plyglass.ui.tree.prefetch import prefetched


class Tracer(QObject):
    traced = Signal(object)
    failed = Signal(str)
    too_large = Signal(int)  # The depth that would fit.
    counted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._request = Request(self)

    def trace(self, subject: Subject, method: Method) -> None:
        def work(limits: Limits, tell: Tell) -> dict[Method, Pass | None]:
            try:
                tell(prefetched(Trace(subject, method, limits), limits))
            except TooLarge as error:
                tell(error)
            return {
                each: count(subject, each, limits, subject.depth, COUNTED_NODES)
                for each in methods_like(method)
            }

        self._request.ask(work, self._take_counts, self._take_trace, self._fail)

    def cancel(self) -> None:
        self._request.cancel()

    def _take_trace(self, news: Trace | TooLarge) -> None:
        if isinstance(news, TooLarge):
            self.too_large.emit(news.depth_that_fits)
        else:
            self.traced.emit(news)

    def _take_counts(self, counts: dict[Method, Pass | None]) -> None:
        self.counted.emit(counts)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        culprit = "game" if isinstance(error, GameFault) else "evaluation"
        self.failed.emit(f"That {culprit} could not be used. {error}")
