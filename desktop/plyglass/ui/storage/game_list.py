"""The searchable list of a file's games."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal, Slot
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLineEdit,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from plyglass.explain.wording import counted
from plyglass.records.formats import common_tag
from plyglass.records.record import Record
from plyglass.ui.common.widgets import label

Index = QModelIndex | QPersistentModelIndex
DISPLAY = Qt.ItemDataRole.DisplayRole
TOP = QModelIndex()


def search_text(record: Record) -> str:
    return " ".join(value for _, value in record.tags).casefold()


class GameRows(QAbstractTableModel):
    """Only the rows on screen are ever worded, so the length of the list hardly matters."""

    def __init__(self, records: list[Record], parent: QWidget) -> None:
        super().__init__(parent)
        self.shown = records
        self._columns = ("No.", *records[0].sides, "Result", "Event", "Date")

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.shown)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self._columns)

    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role != DISPLAY:
            return None
        record = self.shown[index.row()]
        if index.column() == 0:
            return str(record.number)
        return common_tag(record.tags, self._columns[index.column()])[:200]

    def headerData(self, section: int, way: Qt.Orientation, role: int = DISPLAY) -> str | None:
        is_title = role == DISPLAY and way == Qt.Orientation.Horizontal
        return self._columns[section] if is_title else None

    def show(self, records: list[Record]) -> None:
        self.beginResetModel()
        self.shown = records
        self.endResetModel()


class GameList(QDialog):
    chosen = Signal(object)

    def __init__(self, name: str, records: list[Record], texts: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Games in {name}")
        self.resize(860, 520)
        self.records = records
        self._texts = texts
        self.rows = GameRows(records, self)
        self.table = QTableView()
        self.search = QLineEdit()
        self.search.setPlaceholderText("Search by player, event, year or any other tag")
        self.search.setClearButtonEnabled(True)
        self.table.setModel(self.rows)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        for column, width in ((0, 64), (3, 84), (5, 104)):
            header.resizeSection(column, width)
        for column in (1, 2, 4):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.tally = label("note")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        accept = buttons.addButton("Open game", QDialogButtonBox.ButtonRole.AcceptRole)
        column_of_parts = QVBoxLayout(self)
        for part in (self.search, self.table, self.tally, buttons):
            column_of_parts.addWidget(part)
        accept.setDefault(True)  # Only once it is in the dialog, or Enter would press Close.
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.table.doubleClicked.connect(self.accept)
        self.search.textChanged.connect(self._filter)
        self._filter("")

    @Slot(str)
    def _filter(self, text: str) -> None:
        pairs = list(zip(self.records, self._texts, strict=True))
        for word in text.casefold().split():
            pairs = [pair for pair in pairs if word in pair[1]]
        self.rows.show([record for record, _ in pairs])
        self.table.selectRow(0)
        whole = counted(len(self.records), "game")
        self.tally.setText(f"{len(pairs):,} of {whole}" if text.strip() else whole)

    def take_saved(self, record: Record) -> None:
        place = slice(record.number - 1, record.number)
        self.records[place] = [record]  # A slice, since the game may be a new one at the end.
        self._texts[place] = [search_text(record)]
        self._filter(self.search.text())

    def accept(self) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            super().accept()
            self.chosen.emit(self.rows.shown[row])
