"""The table of games. Only the rows on screen are ever worded, so its length hardly matters."""

from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from plyglass.explain.wording import counted
from plyglass.play.poker_games import POKER_GAMES
from plyglass.records.library.entry import Entry, Outcome
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import tip, write
from plyglass.ui.library.thumbnails import Thumbnails

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
TOP = QModelIndex()
COLUMNS = ("Game", "Opponent", "Result", "Accuracy", "Date")
WIDTHS = {0: 184, 3: 96, 4: 96}  # The opponent and the result share the rest.
RESULT_SHARE = 0.36
RESULT_COLUMN = 2
ROW_HEIGHT = 68
PICTURE = 60
RESULTS: dict[Outcome, str] = {
    "won": "Won",
    "drawn": "Drawn",
    "lost": "Lost",
    "ended": "Finished",
    "unfinished": "Unfinished",
    "unreadable": "Cannot be read",
}
# A poker match has no end, so it is never won or lost for good.
POKER_RESULTS = RESULTS | {"won": "Ahead", "drawn": "Level", "lost": "Behind", "ended": "Played"}


class Cell(NamedTuple):
    main: str
    note: str


def cell_of(entry: Entry, column: int) -> Cell:
    match COLUMNS[column]:
        case "Game":
            return Cell(entry.title, entry.length)
        case "Opponent":
            return Cell(entry.opponent, entry.remark)
        case "Result":
            words = POKER_RESULTS if entry.game in POKER_GAMES else RESULTS
            return Cell(words[entry.outcome], entry.ending)
        case "Accuracy":
            return _accuracy(entry)
        case _:
            began = datetime.fromisoformat(entry.began)
            return Cell(f"{began.day} {began:%b %Y}", f"{began:%H:%M}")


def _accuracy(entry: Entry) -> Cell:
    if entry.accuracy is None and not entry.accuracies:
        return Cell("", "not reviewed" if entry.position else "")
    mistakes = counted(entry.mistakes, "mistake") if entry.mistakes else "no mistakes"
    return Cell(entry.accuracies or str(entry.accuracy), mistakes)


class Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.entries)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(COLUMNS)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        words = ", ".join(filter(None, cell_of(self.entries[index.row()], index.column())))
        return tip(words) if role == Role.ToolTipRole and words else words

    def headerData(self, section: int, way: Qt.Orientation, role: int = 0) -> str | None:
        is_title = role == Role.DisplayRole and way == Qt.Orientation.Horizontal
        return COLUMNS[section] if is_title else None


class TwoLines(QStyledItemDelegate):
    """Paints a cell as a line of text over a note. The first column also has the picture."""

    def __init__(self, rows: Rows, thumbnails: Thumbnails) -> None:
        super().__init__(rows)
        self._rows = rows
        self._thumbnails = thumbnails

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours = theme.current()
        zoom = theme.zoom()
        entry = self._rows.entries[index.row()]
        column = index.column()
        box = QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, colours.wash)
        box.adjust(6, 0, -4, 0)
        if column == 0:
            side = PICTURE * zoom
            place = QRectF(box.left(), box.center().y() - side / 2, side, side)
            pixels = round(side * painter.device().devicePixelRatio())
            if entry.game and (image := self._thumbnails.image(entry, pixels)):
                painter.drawImage(place, image)
            box.setLeft(place.right() + 10)
        cell = cell_of(entry, column)
        ink = colours.text
        if column == RESULT_COLUMN:
            ink = {"won": colours.accent, "lost": colours.rival}.get(entry.outcome, ink)
        height = 19 * zoom
        line = QRectF(box.left(), box.center().y() - height, box.width(), height)
        write(painter, line, cell.main, ink, theme.font(13 * zoom, column in (0, RESULT_COLUMN)))
        line.translate(0, height if cell.main else height / 2)
        write(painter, line, cell.note, colours.muted, theme.font(12 * zoom))


class GameTable(QTableView):
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("My games")
        self.rows = Rows(self)
        self.thumbnails = Thumbnails(self)
        self.thumbnails.painted.connect(self._update_pictures)
        self.setModel(self.rows)
        self.setItemDelegate(TwoLines(self.rows, self.thumbnails))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        # With a model of its own, the header never asks whether each of 10,000 rows is selected.
        header.setSelectionModel(QItemSelectionModel(self.rows, header))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._fix_sizes()
        self.doubleClicked.connect(self.opened)

    def selected(self) -> list[Entry]:
        spans = self.selectionModel().selection().toList()
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.rows.entries[row] for row in sorted(rows)]

    def show_entries(self, entries: list[Entry]) -> None:
        """The same games stay selected, or else the one that now stands where the first did."""
        if entries == self.rows.entries:
            return
        names = {entry.name for entry in self.selected()}
        place = max(0, min(self.currentIndex().row(), len(entries) - 1))
        scrolled = self.verticalScrollBar().value()
        self.rows.beginResetModel()
        self.rows.entries = entries
        self.rows.endResetModel()
        if entries:
            self._select([row for row, each in enumerate(entries) if each.name in names] or [place])
        self.verticalScrollBar().setValue(scrolled)

    def _select(self, rows: list[int]) -> None:
        chosen = set(rows)
        tops = [row for row in rows if row - 1 not in chosen]
        bottoms = [row for row in rows if row + 1 not in chosen]
        selection = QItemSelection()
        for top, bottom in zip(tops, bottoms, strict=True):
            selection.select(self.rows.index(top, 0), self.rows.index(bottom, len(COLUMNS) - 1))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.rows.index(rows[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def _update_pictures(self) -> None:
        self.viewport().update(0, 0, self.columnWidth(0), self.height())

    def _fix_sizes(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(ROW_HEIGHT * theme.zoom()))
        for column, width in WIDTHS.items():
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            self.setColumnWidth(column, round(width * theme.zoom()))
        rest = self.viewport().width() - sum(map(self.columnWidth, WIDTHS))
        self.horizontalHeader().setSectionResizeMode(RESULT_COLUMN, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(RESULT_COLUMN, round(RESULT_SHARE * rest))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fix_sizes()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.model():
            self._fix_sizes()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)
