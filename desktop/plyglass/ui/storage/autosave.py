"""Keeps every game: saved after each change, back at the next launch, and listed afterwards.

Each game has a file of its own, which the window that plays it holds by a lock. So two running
copies never write to the same file. Which position is on show is saved only on leaving the game.
"""

import os
import secrets
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from plyglass.errors import InputError
from plyglass.files import set_aside, write_whole
from plyglass.play.session import Change, Session
from plyglass.players.folders import data_folder
from plyglass.records.saved_game import Damaged, SavedGame, TooNew
from plyglass.records.sessions import Origin
from plyglass.ui.common import safety
from plyglass.ui.controller import Controller
from plyglass.ui.storage.disk import Disk

LISTED = 20


def default_folder() -> Path:
    return data_folder() / "games"


class KeptFile:
    """Its methods are for the disk's thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Only the death of its process frees it.

    def claim(self) -> bool:
        is_ours = self._lock.isLocked() or self._lock.tryLock(0)
        return is_ours or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def write(self, game: SavedGame) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        write_whole(self.path, game.text())

    def read(self) -> tuple[Session, Origin, bool]:
        """Also gives whether it could be claimed. Raises `InputError`."""
        try:
            return *SavedGame.read(self.path).restore(), self.claim()
        except Damaged as error:
            raise InputError(
                f"{self.path.name} is damaged. {error} {set_aside(self.path)}"
            ) from None
        except TooNew:
            raise InputError(f"{self.path.name} was saved by a newer Plyglass.") from None
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}.") from None


class Autosave(QObject):
    reopened = Signal()
    moved = Signal(str)  # The game in hand now has this file, or none.

    def __init__(
        self, controller: Controller, folder: Path, menu: QMenu, disk: Disk, window: QWidget
    ) -> None:
        super().__init__(window)
        self._controller, self._folder, self._menu = controller, folder, menu
        self._disk, self._window = disk, window
        self._session: Session | None = None  # The one that `_file` holds.
        self._file: KeptFile | None = None
        self._is_behind = self._has_warned = False
        self._is_borrowed = False  # The game came from a file, which still holds it.
        controller.changed.connect(self._notice)
        controller.leaving.connect(self.catch_up)
        menu.aboutToShow.connect(self.list_games)
        menu.triggered.connect(self._reopen_listed)
        self._fill_menu([])

    def resume(self, name: str) -> None:
        """Take up the game that was in hand last time, unless another window has it."""
        file = KeptFile(self._folder / Path(name).name)
        if name and os.path.isfile(file.path) and file.claim():
            self._reopen(file)
            self._disk.finish()

    def close(self) -> None:
        self.catch_up()
        self._use(None)

    def _use(self, file: KeptFile | None) -> None:
        if self._file:
            self._disk.ask(self._file.release, Future.result)
        self._file = file

    @Slot(object)
    def _notice(self, change: Change) -> None:
        session, origin = self._controller.session, self._controller.origin
        if session is not self._session:
            # Leafing through a collection must not push played games off the recent list.
            is_unchanged = self._is_borrowed and self._session and not self._session.revision
            if not (is_unchanged and origin.path):
                self._use(None)
                self.moved.emit("")
            self._session, self._is_borrowed = session, bool(origin.path)
        is_worth_keeping = session.root.children or session.revision or origin != Origin()
        self._is_behind |= bool(change and (is_worth_keeping or self._file))
        if change & (Change.GAME | Change.SEATS):
            self.catch_up()

    @Slot()
    def catch_up(self) -> None:
        if not self._is_behind:
            return
        self._is_behind, is_new = False, not self._file
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json"
        file = self._file = self._file or KeptFile(self._folder / name)
        game = SavedGame.of(self._controller.session, self._controller.origin)
        self._disk.ask(partial(file.write, game), self._check_written)
        if is_new:
            self.moved.emit(name)

    def _check_written(self, done: Future[None]) -> None:
        try:
            done.result()
            self._has_warned = False
        except OSError as error:
            self._is_behind = bool(self._file)
            if not self._has_warned:
                self._has_warned = True
                cause = (
                    f"{self._folder}: {error.strerror}. Plyglass will try again after each move."
                )
                safety.tell(self._window, "This game could not be saved.", cause)

    def _reopen(self, file: KeptFile) -> None:
        def take_up(done: Future[tuple[Session, Origin, bool]]) -> None:
            try:
                session, origin, is_ours = done.result()
            except InputError as error:
                safety.tell(self._window, "A saved game could not be opened.", str(error))
                return
            self._controller.leaving.emit()  # While the game that is left still has its file.
            self._use(file if is_ours else None)  # If another window has it, go on with a copy.
            self.moved.emit(file.path.name * is_ours)
            self._session, self._is_borrowed = session, False
            if is_ours:
                session.take_changes()
            self._controller.take_up(session, origin)
            self.reopened.emit()

        if not self._file or file.path != self._file.path:
            self._disk.ask(file.read, take_up)

    @Slot()
    def list_games(self) -> None:
        self._disk.ask(partial(_recent, self._folder), lambda done: self._fill_menu(done.result()))

    def _fill_menu(self, games: list[tuple[str, Path]]) -> None:
        self._menu.clear()
        for text, path in games:
            self._menu.addAction(text).setData(str(path))
        if not games:
            self._menu.addAction("No games yet").setEnabled(False)

    @Slot(QAction)
    def _reopen_listed(self, action: QAction) -> None:
        self._reopen(KeptFile(Path(action.data())))


def _recent(folder: Path) -> list[tuple[str, Path]]:
    try:
        dated = [(datetime.fromtimestamp(f.stat().st_mtime), f) for f in folder.glob("*.json")]
    except OSError:
        return []
    games = []
    for changed, path in sorted(dated, reverse=True)[:LISTED]:
        try:
            title = str(SavedGame.read(path).title)[:60]
        except (OSError, Damaged, TooNew):
            title = "A game that cannot be read"
        games.append((f"{title.replace('&', '&&')}\t{changed:%d %b, %H:%M}", path))
    return games
