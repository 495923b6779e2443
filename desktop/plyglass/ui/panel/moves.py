"""The moves of the game, to look back through."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from plyglass.play.session import Session
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Card, button
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.panel.score_graph import ScoreGraph
from plyglass.ui.panel.series import Series, scores

PLY = Qt.ItemDataRole.UserRole


class Entry(NamedTuple):
    row: int
    column: int
    number: int | None  # Of the row. In Go each move has its own, in its text.
    text: str
    is_mistake: bool


def _cells(session: Session) -> list[Entry]:
    """Each side has a column, so a game that the second player begins leaves a blank."""
    cells: list[Entry] = []
    row = -1
    number = session.line.move_number(0)
    numbers_each = session.game.numbers_each_move
    for ply, turn in enumerate(session.turns):
        side = session.line.position_at(ply).side
        if not cells or 1 + side <= cells[-1].column:
            row += 1
        if numbers_each:
            text = f"{number}. {turn.label}" if turn.move else turn.label
            cells.append(Entry(row, 1 + side, None, text, bool(turn.grade)))
        else:
            cells.append(Entry(row, 1 + side, number, turn.label, bool(turn.grade)))
        if turn.move and (side or numbers_each):
            number += 1
    return cells


class MovesCard(Card):
    chosen = Signal(int)
    resized = Signal()

    def __init__(self, steps: Sequence[QAction]) -> None:
        super().__init__("Moves")
        self.body.setContentsMargins(10, 8, 10, 10)
        self.header.setSpacing(2)
        for action in steps:
            step = button(action, quiet=True)
            step.setAccessibleName(action.text())  # The command's name, as it shows only a sign.
            self.header.addWidget(step)
        self.table = self._make_table()
        self.graph = ScoreGraph("Score graph", has_axis=False)
        self.graph.fix_height(96)
        self.table.currentCellChanged.connect(self._choose)
        self.graph.chosen.connect(self.chosen)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.graph)
        self._cells: list[Entry] = []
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

    def show_game(self, perspective: Perspective) -> None:
        session = perspective.session
        self.setFixedWidth(round((max(216, 2 * self._move_width(session) + 76)) * theme.zoom()))
        self.table.verticalHeader().setDefaultSectionSize(round(23 * theme.zoom()))
        cells = _cells(session)
        with QSignalBlocker(self.table):
            self._list(cells)
            self.table.clearSelection()
            self.table.setCurrentCell(*(cells[session.ply - 1][:2] if session.ply else (-1, -1)))
        self.graph.show_series(Series() if perspective.conceals else scores(perspective))
        QTimer.singleShot(0, self, self._scroll)  # Once the result banner has taken its room.

    @staticmethod
    def _move_width(session: Session) -> int:
        """Room for a move between two cells, since some boards name their cells at length."""
        cells = session.game.display.picture(session.start).board.cells
        moves = session.start.moves()
        longest = max(moves, key=len, default="")
        if any(cell.name in move for move in moves for cell in cells):  # Nim's moves name none.
            name = max((cell.name for cell in cells), key=len)
            longest = f"{name}-{name}"
        return QFontMetrics(theme.font()).horizontalAdvance(f"{longest}?!")

    def _list(self, cells: list[Entry]) -> None:
        colours = theme.current()
        is_longer = cells[: len(self._cells)] == self._cells and colours.muted == self._ink
        kept = len(self._cells) if is_longer else 0
        self._cells = cells
        self._ink = colours.muted
        if not kept:
            self.table.clearContents()
        self.table.setColumnHidden(0, bool(cells) and cells[0].number is None)
        self.table.setRowCount(cells[-1].row + 1 if cells else 0)
        for ply, cell in enumerate(cells[kept:], start=kept + 1):
            if not self.table.item(cell.row, 0):
                for column in range(3):
                    blank = QTableWidgetItem(
                        "" if column or cell.number is None else f"{cell.number}."
                    )
                    blank.setForeground(QColor(colours.muted))
                    blank.setFlags(Qt.ItemFlag.NoItemFlags)
                    self.table.setItem(cell.row, column, blank)
            item = QTableWidgetItem(cell.text)
            item.setData(PLY, ply)
            item.setToolTip(cell.text)
            if cell.is_mistake:
                item.setForeground(QColor(colours.rival))
            self.table.setItem(cell.row, cell.column, item)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()
        self._scroll()

    @Slot()
    def _scroll(self) -> None:
        self.table.scrollTo(self.table.currentIndex())

    @Slot(int, int)
    def _choose(self, row: int, column: int) -> None:
        if (item := self.table.item(row, column)) and item.data(PLY):
            self.chosen.emit(item.data(PLY))
