"""Background work. A job gets a snapshot and its own stop flag, and touches no widget."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QThread, Signal, Slot

from plyglass.engine.limits import Limits, Stopped

STACK_BYTES = 16 * 2**20  # macOS would give a thread only half a megabyte.

Work = Callable[[Limits, Callable[[object], None]], object]


class Job(QThread):
    """Every signal carries the job's ticket, by which stale news is told from fresh."""

    progressed = Signal(object, object)
    succeeded = Signal(object, object)
    failed = Signal(object, object)

    def __init__(self, ticket: object, work: Work, seconds: float | None = None) -> None:
        super().__init__()
        self.ticket = ticket
        self.limits = Limits(seconds)
        self._work = work
        self.setStackSize(STACK_BYTES)

    def run(self) -> None:
        try:
            self.succeeded.emit(self.ticket, self._work(self.limits, self._progress))
        except Stopped:
            return
        except Exception as error:
            self.failed.emit(self.ticket, error)

    def _progress(self, news: object) -> None:
        self.progressed.emit(self.ticket, news)


class Jobs(QObject):
    """Keeps jobs alive until their threads have ended."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Job] = []

    def start(self, job: Job) -> None:
        self.running.append(job)
        job.finished.connect(self._let_go)
        job.start()

    def stop(self, ticket: object) -> None:
        for job in self.running:
            if job.ticket is ticket:
                job.limits.stop()

    @Slot(object, object)
    def raise_failure(self, ticket: object, error: Exception) -> None:
        """On the window's thread, where the user is told of it."""
        raise error

    def shut_down(self) -> None:
        for job in self.running:
            job.limits.stop()
        for job in self.running:
            job.wait()
        self.running.clear()

    @Slot()
    def _let_go(self) -> None:
        for job in [job for job in self.running if job.isFinished()]:
            job.wait()
            self.running.remove(job)
