"""Keeps every game: saved after each change, back at the next launch, and listed afterwards.

Each game has a file of its own, which the window that plays it holds by a lock. So two running
copies never write to the same file.
"""

import secrets
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from plyglass.play.session import Session
from plyglass.records.files import set_aside, write_whole
from plyglass.records.own_players import data_folder
from plyglass.records.saved_game import Damaged, SavedGame, TooNew
from plyglass.ui import safety
from plyglass.ui.controller import Controller

LISTED = 20


def default_folder() -> Path:
    return data_folder() / "games"


class Keeper(QObject):
    reopened = Signal()

    def __init__(self, controller: Controller, folder: Path, menu: QMenu, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._folder, self._menu, self._window = controller, folder, menu, window
        self._session: Session | None = None  # The one that `_path` holds.
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._saved: SavedGame | None = None
        self._has_warned = False
        self._is_borrowed = False  # The game came from a file, which still holds it.
        controller.changed.connect(self._save)
        menu.aboutToShow.connect(self.list_games)
        menu.triggered.connect(self._reopen_listed)

    def resume(self, name: str) -> None:
        """Take up the game that was in hand last time, unless another window has it."""
        path = self._folder / Path(name).name
        if name and path.is_file() and (lock := _lock(path)):
            lock.unlock()
            self._reopen(path)

    @property
    def file_name(self) -> str:
        return self._path.name if self._path else ""

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._path = self._lock = self._saved = None

    def _session_edits(self) -> int:
        return self._session.edits if self._session else 0

    @Slot()
    def _save(self) -> None:
        session = self._controller.session
        if session is not self._session:
            # Leafing through a collection must not push played games off the recent list.
            if not (self._is_borrowed and session.home and not self._session_edits()):
                self.release()
            self._session, self._is_borrowed = session, bool(session.home)
        if not (session.root.children or session.source or session.edits or self._path):
            return
        if (game := SavedGame.of(session)) == self._saved:
            return
        try:
            if not self._path:
                self._folder.mkdir(parents=True, exist_ok=True)
                path = (
                    self._folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json"
                )
                self._path, self._lock = path, _lock(path)
            write_whole(self._path, game.text())
            self._saved, self._has_warned = game, False
        except OSError as error:
            if not self._has_warned:
                self._has_warned = True
                cause = (
                    f"{self._folder}: {error.strerror}. Plyglass will try again after each move."
                )
                safety.tell(self._window, "This game could not be saved.", cause)

    def _read(self, path: Path) -> tuple[SavedGame, Session] | None:
        try:
            game = SavedGame.read(path)
            return game, game.session()
        except Damaged as error:
            cause = f"{path.name} is damaged ({error}). {set_aside(path)}"
        except TooNew:
            cause = f"{path.name} was saved by a newer Plyglass."
        except OSError as error:
            cause = f"{path}: {error.strerror}."
        safety.tell(self._window, "A saved game could not be opened.", cause)
        return None

    def _reopen(self, path: Path) -> None:
        if path == self._path or not (found := self._read(path)):
            return
        self.release()
        self._saved, self._session = found
        self._is_borrowed = False
        self._lock = _lock(path)
        if self._lock:
            self._path = path
        else:
            self._saved = None  # Another window has it, so this one goes on with a copy.
        self._controller.take_up(found[1])
        self.reopened.emit()

    @Slot()
    def list_games(self) -> None:
        self._menu.clear()
        for changed, path in sorted(_dated(self._folder), reverse=True)[:LISTED]:
            try:
                title = str(SavedGame.read(path).title)[:60]
            except (OSError, Damaged, TooNew):
                title = "A game that cannot be read"
            action = self._menu.addAction(f"{title.replace('&', '&&')}\t{changed:%d %b, %H:%M}")
            action.setData(str(path))
        if self._menu.isEmpty():
            self._menu.addAction("No games yet").setEnabled(False)

    @Slot(QAction)
    def _reopen_listed(self, action: QAction) -> None:
        self._reopen(Path(action.data()))


def _lock(path: Path) -> QLockFile | None:
    """A lock left by a process that has died counts for nothing."""
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)
    is_taken = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
    return None if is_taken else lock


def _dated(folder: Path) -> list[tuple[datetime, Path]]:
    try:
        return [
            (datetime.fromtimestamp(path.stat().st_mtime), path) for path in folder.glob("*.json")
        ]
    except OSError:
        return []
