"""What a demonstration has found: a table, and a board or a plot beside it."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSizeF, Qt, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QTableWidget, QVBoxLayout

from plyglass.games.position import Position
from plyglass.lab.demonstrations.findings import Findings
from plyglass.lab.demonstrations.walkthrough import FindingsPicture
from plyglass.ui.board.diagram import paint_diagram
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.marks import paint_last_move, paint_line
from plyglass.ui.board.small import paint_position
from plyglass.ui.board.surfaces import paint_cell_names
from plyglass.ui.common import theme
from plyglass.ui.common.fitting import WRAPPED
from plyglass.ui.common.results import Grid, PlotView, paint_plot
from plyglass.ui.common.widgets import LEFT, RIGHT, Canvas, Line, fill, label, write
from plyglass.ui.tree.display import Display

ARROWS = 2
SMALLEST_TYPE = 11  # Pixels.
LARGEST_TYPE = 22
LEADING = 1.75
ROW_ON_PAPER = 26
STEPPING_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _letters(rows: list[tuple[str, ...]]) -> list[int]:
    """The width that each column needs."""
    return [3 + max(map(len, column)) for column in zip(*rows, strict=True)]


class LineBoard(Canvas):
    """The first position of a line of play, with arrows for what comes next."""

    def __init__(self) -> None:
        super().__init__()
        self.line: tuple[Position, ...] = ()
        self.setAccessibleName("The board")

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if self.line:
            box = self.box.adjusted(6, 6, -6, -6)
            paint_position(painter, self.line[0], box, paint_marks=self._paint_marks)

    def _paint_marks(self, painter: QPainter, layout: Layout) -> None:
        if layout.board.numbered:
            paint_cell_names(painter, layout)
        last, *coming = (position.last_gesture() for position in self.line[: ARROWS + 1])
        if last:
            paint_last_move(painter, layout, last)
        paint_line(painter, layout, list(enumerate(filter(None, coming), start=1)))


class FindingsTable(Grid):
    """Its type is as large as will fit, to be read from the back of a room."""

    def __init__(self) -> None:
        super().__init__("Findings")
        self._rows: list[tuple[str, ...]] = [("",)]
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)

    def show_findings(self, findings: Findings) -> None:
        self._rows = [findings.headings, *(row.cells for row in findings.rows)]
        self.show_rows(self._rows)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down choose a row. The keys that step along a line are not the table's."""
        if event.key() in STEPPING_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        letters = _letters(self._rows)
        width = self.width() - 4
        height = self.height() - 4
        pixels = min(width / (0.53 * sum(letters)), height / (LEADING * len(self._rows)))
        pixels = int(max(SMALLEST_TYPE, min(LARGEST_TYPE * theme.zoom(), pixels)))
        sheet = f"QTableWidget, QHeaderView::section {{ font-size: {pixels}px; }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.horizontalHeader().setFixedHeight(int(LEADING * pixels))
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(int(LEADING * pixels))
        for column, count in enumerate(letters):
            self.setColumnWidth(column, width * count // sum(letters))


class FindingsDisplay(Display[FindingsPicture]):
    def __init__(self) -> None:
        super().__init__()
        self._findings: Findings | None = None
        self.board = LineBoard()
        self.plot = PlotView("")
        self.table = FindingsTable()
        self.note = label("words")
        self.note.setWordWrap(True)
        self.caption = Line("sentence")
        right = QVBoxLayout()
        right.addWidget(self.table, 1)
        right.addWidget(self.note)
        right.addWidget(self.caption)
        whole = QHBoxLayout(self)
        whole.setSpacing(16)
        whole.addWidget(self.board, 4)
        whole.addWidget(self.plot, 7)
        whole.addLayout(right, 5)
        self.setFocusProxy(self.table)
        self.table.itemSelectionChanged.connect(self._pick_row)

    def take(self, picture: FindingsPicture) -> None:
        with QSignalBlocker(self.table):
            if picture.findings is not self._findings:
                self._show_findings(picture.findings)
            if picture.row is None:
                self.table.clearSelection()
            else:
                self.table.selectRow(picture.row)
        self.board.line = picture.line
        self.board.update()
        self.caption.setText(picture.caption)

    def _show_findings(self, findings: Findings) -> None:
        self._findings = findings
        self.table.show_findings(findings)
        self.note.setText(findings.footnote)
        self.plot.show_plot(findings.plot)
        self.plot.setVisible(bool(findings.plot))
        self.board.setVisible(not findings.plot)
        self.caption.setVisible(not findings.plot)

    @Slot()
    def _pick_row(self) -> None:
        self.picked.emit(self.table.currentRow())

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: FindingsPicture, size: QSizeF) -> None:
        colours = theme.LIGHT
        findings = picture.findings
        share = 0.6 if findings.plot else 0.4
        left = QRectF(0, 0, share * size.width(), size.height())
        if findings.plot:
            paint_plot(painter, findings.plot, left, colours)
        elif picture.line:
            paint_diagram(painter, picture.line[0], left, is_labelled=True)
        row = QRectF(left.right() + 24, 0, size.width() - left.right() - 24, ROW_ON_PAPER)
        rows = [findings.headings, *(each.cells for each in findings.rows)]
        letters = _letters(rows)
        for index, cells in enumerate(rows, start=-1):
            if index == picture.row:
                fill(painter, row, colours.wash, 4)
            box = row.adjusted(6, 0, 0, 0)
            for column, cell in enumerate(cells):
                box.setWidth((row.width() - 12) * letters[column] / sum(letters))
                font = theme.figures(14, bold=index < 0)
                write(painter, box, cell, colours.text, font, RIGHT if column else LEFT)
                box.translate(box.width(), 0)
            row.translate(0, ROW_ON_PAPER)
        row.setHeight(4 * ROW_ON_PAPER)
        painter.setFont(theme.font(14))
        painter.drawText(row, WRAPPED, f"{findings.footnote}\n\n{picture.caption}")
