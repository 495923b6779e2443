"""Keeping the window alive: unexpected exceptions, and the garbage collector."""

import gc
import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtWidgets import QMessageBox, QWidget

from plyglass.games.evaluations import NetworkFault
from plyglass.games.own.picked import GameFault
from plyglass.version import VERSION

LARGEST_LOG = 1_000_000


class Collector(QObject):
    """Runs the cycle collector on the GUI thread only. On a worker it could destroy a widget."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        timer = QTimer(self, interval=1000)
        timer.timeout.connect(self._collect)
        timer.start()

    @Slot()
    def _collect(self) -> None:
        pairs = zip(gc.get_count(), gc.get_threshold(), strict=True)
        due = [age for age, (count, threshold) in enumerate(pairs) if count > threshold]
        if due:
            gc.collect(max(due))


def default_log() -> Path:
    return platformdirs.user_log_path("Plyglass", appauthor=False) / "errors.log"


def tell(parent: QWidget, text: str, more: str = "", details: str = "") -> QMessageBox:
    """Show a message without stopping the game."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Plyglass", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(more)
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setModal(False)
    box.show()
    return box


def tell_of_game_fault(parent: QWidget, fault: str) -> QMessageBox:
    advice = "Once that is mended, choose Reload the file. The moves so far are kept."
    return tell(parent, "There is a mistake in the game’s file.", f"{fault}\n\n{advice}")


class ErrorReporter(QObject):
    """An exception hook that logs the fault and says so, once while its message is open."""

    def __init__(self, window: QWidget, log: Path) -> None:
        super().__init__(window)
        self._window = window
        self._log = log
        self._is_showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, GameFault):  # The user's own, met by some view or other.
            if not self._is_showing:
                self._is_showing = True
                tell_of_game_fault(self._window, str(error)).finished.connect(self._dismissed)
            return
        if isinstance(error, NetworkFault):  # It is no bug, and its words say what to do.
            if not self._is_showing:
                self._is_showing = True
                tell(self._window, str(error)).finished.connect(self._dismissed)
            return
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(details)
        where = self._write_log(details)
        if not self._is_showing:
            self._is_showing = True
            text = "Something went wrong inside Plyglass. Your game is still here."
            box = tell(self._window, text, f"{kind.__name__}: {error}\n\n{where}", details)
            box.finished.connect(self._dismissed)

    def _write_log(self, details: str) -> str:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > LARGEST_LOG:
                self._log.replace(self._log.with_suffix(".old"))
            with self._log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Plyglass {VERSION}\n{details}\n")
        except OSError as failure:
            return f"The log {self._log} could not be written: {failure.strerror}."
        return f"The details are in {self._log}."

    @Slot()
    def _dismissed(self) -> None:
        self._is_showing = False
