"""Keeps what is being played in a file of its own, and takes up a kept game again."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QWidget

from plyglass.errors import InputError
from plyglass.records.library.names import kept_name
from plyglass.records.saved_game import NeedsFile
from plyglass.ui.common import safety
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.kept_file import KeptFile, Snapshot
from plyglass.ui.storage.unsaved import Unsaved, UnsavedGame


class Keeper(QObject):
    """A subclass says what is kept, and sets `_needs_saving` when that has changed."""

    suffix: str
    reopened = Signal()  # At the user's wish.
    moved = Signal(str)  # The game in hand now has this file, or none.
    needs_file = Signal(object, object)  # A kept game's path, and where its Python file was.

    def __init__(self, folder: Path, disk: Disk, window: QWidget) -> None:
        super().__init__(window)
        self._folder = folder
        self._disk = disk
        self._window = window
        self._unsaved = Unsaved.of(disk, window)
        self._file: KeptFile | None = None
        self._wanted: KeptFile | None = None  # Being read.
        self._needs_saving = False

    def _snapshot(self) -> Snapshot:
        raise NotImplementedError

    def _restore(self, path: Path) -> object:
        """On the disk's thread. Raises `OSError`, `Damaged` or `TooNew`."""
        raise NotImplementedError

    def _take_up(self, restored: Any, file: KeptFile | None) -> None:
        """Without a file, another window has the game, and this one goes on with a copy."""
        raise NotImplementedError

    def resume(self, name: str) -> None:
        """Take up the game that was in hand last time, unless another window has it."""
        path = self._folder / Path(name).name
        if unsaved := self._unsaved.find(path):
            self._recall(unsaved, is_asked_for=False)
        elif name:
            file = self._wanted = KeptFile(path)
            work = partial(file.read_if_free, self._restore)
            self._disk.ask(work, partial(self._take_read, file, False))

    def holds(self, path: Path) -> bool:
        """Whether that is the file of the game in hand."""
        return self._file is not None and path == self._file.path

    def reopen(self, path: Path) -> None:
        if self.holds(path):
            self.reopened.emit()
        elif unsaved := self._unsaved.find(path):
            self._recall(unsaved, is_asked_for=True)
        else:
            self._read(path, self._restore)

    def _recall(self, unsaved: UnsavedGame, is_asked_for: bool) -> None:
        """From memory, which is ahead of the file."""
        file = self._wanted = unsaved.file
        work = partial(file.read, lambda path: unsaved.snapshot.restore())
        self._disk.ask(work, partial(self._take_read, file, is_asked_for))

    def _read(self, path: Path, restore: Callable[[Path], object]) -> None:
        file = self._wanted = KeptFile(path)
        self._disk.ask(partial(file.read, restore), partial(self._take_read, file, True))

    def close(self) -> None:
        self.save_changes()
        self._use(None)

    @Slot()
    def save_changes(self) -> None:
        if not self._needs_saving:
            return
        self._needs_saving = False
        is_new = self._file is None
        file = self._file = self._file or KeptFile(self._folder / self._new_name())
        reopen = partial(self.reopen, file.path)
        self._unsaved.write(UnsavedGame(file, self._snapshot(), reopen))
        if is_new:
            self.moved.emit(file.path.name)

    def _new_name(self) -> str:
        return kept_name(datetime.now(), secrets.token_hex(3), self.suffix)

    def _use(self, file: KeptFile | None) -> None:
        if self._file:
            self._unsaved.release(self._file)
        self._file = file
        if file:
            self._unsaved.hold(file)

    def _take_read(self, file: KeptFile, is_asked_for: bool, done: Future[Any]) -> None:
        try:
            found = done.result()
        except InputError as error:
            safety.tell(self._window, "A saved game could not be opened.", str(error))
            found = None
        except NeedsFile as wanted:
            self.needs_file.emit(file.path, wanted.args[0])
            found = None
        if not found or file is not self._wanted:
            self._unsaved.release(file)
            return
        restored, is_ours = found
        self._take_up(restored, file if is_ours else None)
        if is_asked_for:
            self.reopened.emit()
