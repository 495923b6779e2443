"""Writes the settings soon after they change, and says once if it cannot."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSize, QTimer, Slot
from PySide6.QtWidgets import QMainWindow, QSplitter

from plyglass.ui.common import safety
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.settings import Settings, as_stored
from plyglass.ui.storage.settings_file import SettingsFile, Stored

FIRST_SIZE = QSize(1280, 800)
TITLE_BAR = QSize(0, 30)
DELAY = 1000  # Milliseconds; dragging a slider should not write a file at every notch.


class SettingsSaver(QObject):
    def __init__(self, window: QMainWindow, settings: Settings, path: Path, disk: Disk) -> None:
        super().__init__(window)
        self._window = window
        self._splitter: QSplitter | None = None
        self._settings = settings
        self._disk = disk
        self._file = SettingsFile(path, settings.as_loaded or as_stored(Settings()))
        self._saved: Stored | None = None
        self._has_warned = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY)
        self._timer.timeout.connect(self.save_now)

    def restore_layout(self) -> None:
        if not self._window.restoreGeometry(_from_text(self._settings.geometry)):
            self._window.resize(
                FIRST_SIZE.boundedTo(self._window.screen().availableSize() - TITLE_BAR)
            )
        if self._splitter:
            self._splitter.restoreState(_from_text(self._settings.splitter))

    def keep_splitter(self, splitter: QSplitter) -> None:
        """Its position is restored and saved with the window's."""
        self._splitter = splitter

    def save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    @Slot()
    def save_now(self) -> None:
        self._timer.stop()
        self._settings.geometry = _to_text(self._window.saveGeometry())
        if self._splitter:
            self._settings.splitter = _to_text(self._splitter.saveState())
        stored = as_stored(self._settings)
        if stored != self._saved:
            self._saved = stored
            self._disk.ask(partial(self._file.write, stored), self._check_written)

    def _check_written(self, done: Future[None]) -> None:
        try:
            done.result()
        except OSError as error:
            self._saved = None
            if not self._has_warned:
                self._has_warned = True
                cause = f"{self._file.path}: {error.strerror}."
                safety.tell(self._window, "The settings could not be saved.", cause)


def _to_text(data: QByteArray) -> str:
    return bytes(data.data()).hex()


def _from_text(text: str) -> QByteArray:
    return QByteArray.fromHex(text.encode("ascii", "ignore"))
