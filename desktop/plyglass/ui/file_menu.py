"""Joins the File menu, and anything dropped on the window, to the code that does the work."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from plyglass.ui.commands import Commands
from plyglass.ui.controller import Controller
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.settings import Settings

if TYPE_CHECKING:
    from plyglass.ui.storage.game_files import GameFiles


class FileCommands(QObject):
    opened = Signal()
    said = Signal(str)  # News for the status line.
    lesson_dropped = Signal(object)  # The path of a tree or lesson file.

    def __init__(
        self,
        commands: Commands,
        controller: Controller,
        settings: Settings,
        disk: Disk,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._disk = disk
        self._commands = commands
        self._controller = controller
        self._settings = settings
        self._window = window
        self._game_files: GameFiles | None = None
        commands.game_list.setEnabled(False)
        for action, slot in (
            (commands.open, lambda: self.game_files.ask_open()),
            (commands.game_list, lambda: self.game_files.show_list()),
            (commands.save, lambda: self.game_files.save()),
            (commands.save_as, lambda: self.game_files.ask_save()),
            (commands.encoding, lambda: self.game_files.ask_encoding()),
            (commands.copy_game, lambda: self.game_files.copy_game()),
            (commands.copy_position, lambda: self.game_files.copy_position()),
            (commands.paste, lambda: self.take(QGuiApplication.clipboard().mimeData())),
        ):
            action.triggered.connect(slot)

    @property
    def game_files(self) -> GameFiles:
        """It is imported and built on first use, for a faster start."""
        from plyglass.ui.storage.game_files import GameFiles

        if not self._game_files:
            self._game_files = GameFiles(self._controller, self._settings, self._disk, self._window)
            self._game_files.opened.connect(self.opened)
            self._game_files.listed.connect(self._offer_list)
            self._game_files.said.connect(self.said)
        return self._game_files

    @Slot()
    def _offer_list(self) -> None:
        self._commands.game_list.setEnabled(True)

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files and files[0].lower().endswith(".toml"):
            self.lesson_dropped.emit(Path(files[0]))
        elif files:
            self.game_files.open_file(Path(files[0]))
        else:
            self.game_files.paste(data.text() if data else "")
