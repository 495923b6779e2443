"""One thread does the window's reading and writing, in the order in which it was asked for."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, Slot

Found = TypeVar("Found")


class Disk(QObject):
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._undelivered = 0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, work: Callable[[], Found], then: Callable[[Future[Found]], object]) -> None:
        """`then` is called on the window's thread, and takes the result or the exception."""
        self._undelivered += 1
        future = self._thread.submit(work)
        future.add_done_callback(lambda done: self._finished.emit(then, done))

    def finish(self) -> None:
        """Wait for all that was asked: only before the window opens, and as it closes."""
        while self._undelivered:
            self._thread.submit(lambda: None).result()
            QCoreApplication.sendPostedEvents(self)

    @Slot(object, object)
    def _deliver(self, then: Callable[[Future[Any]], object], done: Future[Any]) -> None:
        self._undelivered -= 1
        then(done)
