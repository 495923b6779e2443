"""Keeps the poker match after every action."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from plyglass.play.poker_match import PokerMatch
from plyglass.records.library.names import MATCH_SUFFIX
from plyglass.records.saved_match import SavedMatch, read_match
from plyglass.ui.poker.controller import PokerController
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.keeper import Keeper
from plyglass.ui.storage.kept_file import KeptFile


class MatchAutosave(Keeper):
    suffix = MATCH_SUFFIX

    def __init__(
        self, controller: PokerController, folder: Path, disk: Disk, window: QWidget
    ) -> None:
        super().__init__(folder, disk, window)
        self._controller = controller
        self._match = controller.match
        self._is_reopening = False
        controller.progressed.connect(self._note_change)

    @Slot()
    def _note_change(self) -> None:
        if self._is_reopening:
            return
        if self._controller.match is not self._match:
            self._match = self._controller.match
            self._wanted = None
            self._use(None)
        self._needs_saving = self._match.has_begun
        self.save_changes()

    def _snapshot(self) -> SavedMatch:
        return SavedMatch.of(self._match)

    def _restore(self, path: Path) -> PokerMatch:
        return read_match(path)

    def _take_up(self, restored: PokerMatch, file: KeptFile | None) -> None:
        self.save_changes()
        self._use(file)
        self._match = restored
        self._is_reopening = True
        self._controller.take_up(restored, paused=not restored.humans)
        self._is_reopening = False
        self.moved.emit(file.path.name if file else "")
