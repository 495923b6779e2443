"""Games that the disk has not taken yet. None is dropped unless the user agrees.

A game whose write has failed stays in memory, also once another game is in hand, and is written
again until that works. Meanwhile the window shows a sign, and asks before it closes.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal, Slot
from PySide6.QtWidgets import QMainWindow, QWidget

from plyglass.ui.common import safety
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.kept_file import KeptFile, Snapshot
from plyglass.ui.storage.unsaved_sign import UnsavedSign, agrees_to_lose

RETRY_MILLISECONDS = 10_000
ADVICE = "Plyglass keeps it in memory, and tries again every few seconds."


@dataclass
class UnsavedGame:
    file: KeptFile
    snapshot: Snapshot
    reopen: Callable[[], None]
    fault: str = ""  # Why its last write failed. Empty while its first is on its way.
    is_left: bool = False  # Another game is in hand, so its lock goes once it is written.


class Unsaved(QObject):
    closing = Signal()  # The last chance to hand in a game.

    def __init__(self, disk: Disk, window: QMainWindow) -> None:
        super().__init__(window)
        self._disk = disk
        self._window = window
        self._games: dict[Path, UnsavedGame] = {}
        self._sign: UnsavedSign | None = None
        self._is_closing = False
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self.retry)
        window.installEventFilter(self)

    @classmethod
    def of(cls, disk: Disk, widget: QWidget) -> "Unsaved":
        """Board games and poker matches share the one of their window."""
        window = widget.window()
        assert isinstance(window, QMainWindow)
        return window.findChild(cls) or cls(disk, window)

    @property
    def failed(self) -> list[UnsavedGame]:
        return [game for game in self._games.values() if game.fault]

    def find(self, path: Path) -> UnsavedGame | None:
        return self._games.get(path)

    def write(self, game: UnsavedGame) -> None:
        if earlier := self.find(game.file.path):
            game.fault = earlier.fault
        self._games[game.file.path] = game
        self._disk.ask(partial(game.file.write, game.snapshot), partial(self._note_written, game))

    def hold(self, file: KeptFile) -> None:
        """Its game is in hand again."""
        if game := self.find(file.path):
            game.is_left = False
            self._show_sign()

    def release(self, file: KeptFile) -> None:
        """Other windows may have it, as soon as it is written."""
        game = self.find(file.path)
        if game and game.file is file:
            game.is_left = True
            self._show_sign()
        else:
            self._disk.ask(file.release, Future.result)

    @Slot()
    def retry(self) -> None:
        for game in self.failed:
            self.write(game)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self._window.isVisible() and not self._may_close():
            event.ignore()
            return True
        return False

    def _may_close(self) -> bool:
        self._is_closing = True
        self.closing.emit()
        self.retry()
        self._disk.finish()
        failed = self.failed
        if failed:
            titles = [game.snapshot.title for game in failed]
            self._is_closing = agrees_to_lose(self._window, titles, failed[0].fault)
        return self._is_closing

    def _note_written(self, written: UnsavedGame, done: Future[None]) -> None:
        path = written.file.path
        latest = self.find(path)
        if not latest:
            return
        try:
            done.result()
        except OSError as error:
            is_news = not self.failed and not self._is_closing
            latest.fault = f"{path.parent}: {error.strerror}."
            if is_news:
                more = f"{latest.fault} {ADVICE}"
                safety.tell(self._window, "This game could not be saved.", more)
            self._timer.start()
        else:
            if latest is written:
                del self._games[path]
                if latest.is_left:
                    self.release(latest.file)
        self._show_sign()

    def _show_sign(self) -> None:
        failed = self.failed
        if failed and not self._sign:
            self._sign = UnsavedSign(self.retry)
            self._window.setStatusBar(self._sign)
        if not self._sign:
            return
        self._sign.setVisible(bool(failed))
        if failed:
            left = [(game.snapshot.title, game.reopen) for game in failed if game.is_left]
            self._sign.show_games(len(failed), failed[0].fault, left)
