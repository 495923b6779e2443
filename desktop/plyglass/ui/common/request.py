"""The one way to ask for work that the window's thread must not wait for.

The work runs on a thread of its own, with its own `Limits`, and touches no widget. Its callbacks
run on the window's thread, and only while it is still the latest work that was asked for.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal, Slot

from plyglass.engine.limits import Limits, Stopped

STACK_BYTES = 16 * 2**20  # macOS would give a thread only half a megabyte.

Answer = TypeVar("Answer")
Tell = Callable[[Any], None]  # Work calls it with each piece of progress.


def _ignore(*news: object) -> None:
    pass


def _raise(error: Exception) -> None:
    """Raised on the window's thread, an unexpected error is shown to the user."""
    raise error


class Request(QObject):
    """Asking again cancels the work before, whose answer is then dropped."""

    ended = Signal()  # The latest work has answered, failed or met its limit.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._latest: Job | None = None
        self._jobs: list[Job] = []  # Cancelled ones too, until their threads have ended.
        self._is_closed = False

    @property
    def is_pending(self) -> bool:
        return self._latest is not None

    @property
    def is_idle(self) -> bool:
        """Whether even the cancelled work has ended."""
        return not self._jobs

    def ask(
        self,
        work: Callable[[Limits, Tell], Answer],
        on_answer: Callable[[Answer], object] = _ignore,
        on_progress: Callable[[Any], object] = _ignore,
        on_failure: Callable[[Exception], object] = _raise,
        seconds: float | None = None,
    ) -> None:
        self.cancel()
        if self._is_closed:
            return
        job = Job(work, on_answer, on_progress, on_failure, Limits(seconds))
        job.progressed.connect(self._progress, Qt.ConnectionType.QueuedConnection)
        job.done.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._latest = job
        self._jobs.append(job)
        job.start()

    def hurry(self) -> None:
        """Tells the work to stop, but still takes whatever answer it then gives."""
        if self._latest:
            self._latest.limits.stop()

    def cancel(self) -> None:
        self.hurry()
        self._latest = None

    def close(self) -> None:
        """Waits for the threads to end, and takes no more work."""
        self._is_closed = True
        self.cancel()
        for job in self._jobs:
            job.wait()
        self._jobs.clear()

    @Slot(object, object)
    def _progress(self, job: "Job", news: object) -> None:
        if job is self._latest:
            job.on_progress(news)

    @Slot(object, object)
    def _finish(self, job: "Job", tell_outcome: Callable[[], object]) -> None:
        job.wait()  # Only for the thread to return: its work is over.
        if job in self._jobs:
            self._jobs.remove(job)
        if job is not self._latest:
            return
        self._latest = None
        try:
            tell_outcome()
        finally:
            if not self.is_pending:  # The callback may have asked again.
                self.ended.emit()


def close_requests(owner: QObject) -> None:
    """Ends the work of everything that `owner` holds. A window calls it as it closes."""
    requests = owner.findChildren(Request)
    for request in requests:  # All stop at once, since one may be waiting for another.
        request.cancel()
    for request in requests:
        request.close()


class Job(QThread):
    """The thread behind one call of `Request.ask`."""

    progressed = Signal(object, object)
    done = Signal(object, object)

    def __init__(
        self,
        work: Callable[[Limits, Tell], Any],
        on_answer: Callable[[Any], object],
        on_progress: Callable[[Any], object],
        on_failure: Callable[[Exception], object],
        limits: Limits,
    ) -> None:
        super().__init__()
        self.limits = limits
        self.on_progress = on_progress
        self._work = work
        self._on_answer = on_answer
        self._on_failure = on_failure
        self.setStackSize(STACK_BYTES)

    def run(self) -> None:
        tell_outcome: Callable[[], object]
        try:
            answer = self._work(self.limits, partial(self.progressed.emit, self))
            tell_outcome = partial(self._on_answer, answer)
        except Stopped:
            tell_outcome = _ignore
        except Exception as error:
            tell_outcome = partial(self._on_failure, error)
        self.done.emit(self, tell_outcome)
