"""Keeps every board game: saved after each change, and back at the next launch.

Which position is on show is saved only on leaving the game.
"""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from plyglass.play.changes import Change
from plyglass.play.session import Session
from plyglass.players.folders import data_folder
from plyglass.records.library.names import GAME_SUFFIX
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin
from plyglass.ui.controller import Controller
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.keeper import Keeper
from plyglass.ui.storage.kept_file import KeptFile


def default_folder() -> Path:
    return data_folder() / "games"


class Autosave(Keeper):
    suffix = GAME_SUFFIX

    def __init__(self, controller: Controller, folder: Path, disk: Disk, window: QWidget) -> None:
        super().__init__(folder, disk, window)
        self._controller = controller
        self._session: Session | None = None  # The one that `_file` holds.
        self._is_from_file = False  # The game came from a file, which still holds it.
        controller.changed.connect(self._note_change)
        controller.leaving.connect(self.save_changes)
        self._unsaved.closing.connect(controller.leaving)

    @Slot(object)
    def _note_change(self, change: Change) -> None:
        session = self._controller.session
        origin = self._controller.origin
        if session is not self._session:
            # Browsing a collection must not push played games off the recent list.
            is_unchanged = (
                self._is_from_file
                and self._session
                and not self._session.changes.revision
                and not any(turn.summary for turn in self._session.root.main_line())
            )
            if not (is_unchanged and origin.path):
                self._use(None)
                self.moved.emit("")
            self._session = session
            self._is_from_file = bool(origin.path)
        is_worth_keeping = session.root.children or session.changes.revision or origin != Origin()
        if change and (is_worth_keeping or self._file):
            self._needs_saving = True
        if change & (Change.GAME | Change.SEATS | Change.REVIEW):
            self.save_changes()

    @Slot()
    def save_changes(self) -> None:
        clock = self._controller.session.clock  # It moves on though the game does not.
        if self._file and clock and clock.spent:
            self._needs_saving = True
        super().save_changes()

    def reopen_with(self, path: Path, game: str) -> None:
        """A kept game of the user's own, whose file has just been picked."""
        self._read(path, lambda kept: SavedGame.read(kept).restore(game))

    def _snapshot(self) -> SavedGame:
        return SavedGame.of(self._controller.session, self._controller.origin)

    def _restore(self, path: Path) -> tuple[Session, Origin]:
        return SavedGame.read(path).restore()

    def _take_up(self, restored: tuple[Session, Origin], file: KeptFile | None) -> None:
        session, origin = restored
        self._controller.leaving.emit()  # While the game that is left still has its file.
        self._use(file)
        self.moved.emit(file.path.name if file else "")
        self._session = session
        self._is_from_file = False
        if file:
            session.changes.take()
        self._controller.take_up(session, origin)
