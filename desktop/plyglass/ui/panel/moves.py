"""The moves of the game, to look back through."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from plyglass.ui import theme
from plyglass.ui.panel.lens import Lens
from plyglass.ui.panel.scores import ScoreGraph
from plyglass.ui.widgets import Card, button

PLY = Qt.ItemDataRole.UserRole


class MovesCard(Card):
    chosen = Signal(int)

    def __init__(self, steps: Sequence[QAction]) -> None:
        super().__init__("Moves")
        self.body.setContentsMargins(10, 8, 10, 10)
        self.header.setSpacing(0)
        for action in steps:
            self.header.addWidget(button(action, quiet=True))
        self.table, self.graph = self._make_table(), ScoreGraph()
        self.table.currentCellChanged.connect(self._choose)
        self.graph.clicked.connect(self.chosen)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.graph)
        self._texts: list[str] = []
        self._ink = ""

    @staticmethod
    def _make_table() -> QTableWidget:
        table = QTableWidget(0, 3)
        table.setAccessibleName("Moves")
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        table.setTabKeyNavigation(False)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The browsing keys work from anywhere.
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        return table

    def show_game(self, lens: Lens) -> None:
        session = lens.session
        self.setFixedWidth(round(204 * theme.zoom()))
        self.table.verticalHeader().setDefaultSectionSize(round(23 * theme.zoom()))
        skipped = session.start.side  # A game that the second player begins leaves a blank.
        with QSignalBlocker(self.table):
            self._list([""] * skipped + [turn.move for turn in session.turns], skipped)
            row, column = divmod(session.ply + skipped - 1, 2)
            self.table.clearSelection()
            self.table.setCurrentCell(*((row, column + 1) if session.ply else (-1, -1)))
        self.graph.show_game(lens)
        QTimer.singleShot(0, self, self._scroll)  # Once the result banner has taken its room.

    def _list(self, texts: list[str], skipped: int) -> None:
        ink = theme.current().muted
        kept = len(self._texts) if texts[: len(self._texts)] == self._texts else 0
        kept = kept if ink == self._ink else 0
        self._texts, self._ink = texts, ink
        self.table.setRowCount((len(texts) + 1) // 2)
        for row in range(kept // 2, self.table.rowCount()):
            number = QTableWidgetItem(f"{row + 1}.")
            number.setForeground(QColor(ink))
            number.setFlags(Qt.ItemFlag.NoItemFlags)
            self.table.setItem(row, 0, number)
            for index in (2 * row, 2 * row + 1):
                item = QTableWidgetItem(texts[index] if index < len(texts) else "")
                item.setData(PLY, index + 1 - skipped)
                item.setToolTip(item.text())
                if not item.text():
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
                self.table.setItem(row, 1 + index % 2, item)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll()

    @Slot()
    def _scroll(self) -> None:
        self.table.scrollTo(self.table.currentIndex())

    @Slot(int, int)
    def _choose(self, row: int, column: int) -> None:
        if (item := self.table.item(row, column)) and item.data(PLY):
            self.chosen.emit(item.data(PLY))
