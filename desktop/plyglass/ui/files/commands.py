"""Joins the File menu, and anything dropped on the window, to the desk that does the work."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from plyglass.ui.commands import Commands
from plyglass.ui.play_view import PlayView

if TYPE_CHECKING:
    from plyglass.ui.files.desk import Desk


class FileCommands(QObject):
    opened = Signal()

    def __init__(self, commands: Commands, view: PlayView, window: QWidget) -> None:
        super().__init__(window)
        self._commands, self._view, self._window = commands, view, window
        self._desk: Desk | None = None
        commands.game_list.setEnabled(False)
        for action, deed in (
            (commands.open, lambda: self.desk.ask_open()),
            (commands.game_list, lambda: self.desk.show_list()),
            (commands.save, lambda: self.desk.save()),
            (commands.save_as, lambda: self.desk.ask_save()),
            (commands.copy_game, lambda: self.desk.copy_game()),
            (commands.copy_position, lambda: self.desk.copy_position()),
            (commands.paste, lambda: self.take(QGuiApplication.clipboard().mimeData())),
            (commands.export_board, lambda: self.desk.ask_export(view.is_turned)),
        ):
            action.triggered.connect(deed)

    @property
    def desk(self) -> Desk:
        from plyglass.ui.files.desk import Desk  # Built on first use, for a faster start.

        if not self._desk:
            self._desk = Desk(self._view.controller, self._view.settings, self._window)
            self._desk.opened.connect(self.opened)
            self._desk.listed.connect(self._offer_list)
            self._desk.said.connect(self._view.status.setText)
        return self._desk

    @Slot()
    def _offer_list(self) -> None:
        self._commands.game_list.setEnabled(True)

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.desk.open_file(Path(files[0]))
        else:
            self.desk.paste(data.text() if data else "")

    def stop_work(self) -> None:
        if self._desk:
            self._desk.crew.shut_down()
