"""Editing a game's tags."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.play.move_tree import Tags
from plyglass.records.formats import format_of_game
from plyglass.ui.common.dialogs import FormDialog
from plyglass.ui.common.widgets import label


class TagsDialog(FormDialog):
    def __init__(self, tags: Tags, start: Position, parent: QWidget) -> None:
        super().__init__("Tags", "Keep", parent)
        self.resize(520, 420)
        self._start = start
        self._format = format_of_game(start.game.name)
        self._fixed = [pair for pair in tags if self._format.is_fixed_tag(pair[0], start)]
        self.tags = [pair for pair in tags if pair not in self._fixed]
        self.table = QTableWidget(len(self.tags) + 1, 2)
        self.table.setAccessibleName("Tags")
        self.table.setHorizontalHeaderLabels(["Tag", "Value"])
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        for row, pair in enumerate(self.tags):
            for column, text in enumerate(pair):
                self.table.setItem(row, column, QTableWidgetItem(text))
        self.table.cellChanged.connect(self._keep_a_spare_row)
        self.column.addWidget(self.table)
        self.column.addWidget(
            label("note", "Type in the last row to add a tag. Clear a row to remove it.")
        )

    @Slot(int, int)
    def _keep_a_spare_row(self, row: int, column: int) -> None:
        if row == self.table.rowCount() - 1:
            self.table.insertRow(row + 1)

    def take_values(self) -> None:
        self.table.setFocus()  # A cell that is still being typed in counts.
        rows = [
            (self._text(row, 0).strip(), self._text(row, 1)) for row in range(self.table.rowCount())
        ]
        tags = [(name, value) for name, value in rows if name or value]
        for name, _ in tags:
            if not name:
                raise InputError("A value needs a tag beside it.")
            if self._format.is_fixed_tag(name, self._start):
                raise InputError(f"The tag {name} follows from the game itself, and cannot be set.")
            self._format.check_tag_name(name)
        self.tags = tags + self._fixed

    def _text(self, row: int, column: int) -> str:
        item = self.table.item(row, column)
        return item.text() if item else ""
