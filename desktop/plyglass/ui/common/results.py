"""Results to read: a plot, and a table."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
)

from plyglass.lab.experiments.plot import Plot, PlotColours
from plyglass.lab.experiments.tables import Rows, cell_text
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import export_picture, export_text
from plyglass.ui.common.widgets import (
    CENTRE,
    LEFT,
    RIGHT,
    Canvas,
    write,
)

EXPORTED = QRectF(0, 0, 800, 500)


def paint_plot(painter: QPainter, plot: Plot, box: QRectF, colours: theme.Theme) -> None:
    plot_colours = PlotColours(colours.card, colours.text, colours.muted, colours.line)
    drawing = plot.svg(box.width(), box.height(), plot_colours)
    QSvgRenderer(QByteArray(drawing.encode())).render(painter, box)


class PlotView(Canvas):
    def __init__(self, excuse: str) -> None:
        super().__init__()
        self.plot: Plot | None = None
        self.excuse = excuse
        self.setMinimumSize(320, 150)

    def show_plot(self, plot: Plot | None) -> None:
        self.plot = plot
        self.setAccessibleName(plot.title if plot else self.excuse)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.plot:
            write(painter, self.box, self.excuse, colours.muted, theme.font(13), CENTRE)
            return
        paint_plot(painter, self.plot, self.box, colours)

    def save(self, path: Path) -> None:
        if not self.plot:
            return
        drawing = self.plot.svg()
        if path.suffix.lower() == ".svg":
            export_text(self, path, drawing)
        else:
            renderer = QSvgRenderer(QByteArray(drawing.encode()))
            export_picture(self, path, EXPORTED, lambda painter: renderer.render(painter, EXPORTED))


class Grid(QTableWidget):
    """Results to read, with the words in the columns `wordy` and figures in the rest."""

    def __init__(self, name: str, wordy: tuple[int, ...] = (0,)) -> None:
        super().__init__()
        self._wordy = wordy
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)

    def show_rows(self, rows: Rows, kept: int = 0) -> None:
        """The first row holds the headings. The `kept` rows after it have not changed."""
        self.verticalHeader().setDefaultSectionSize(round(24 * theme.zoom()))
        self.setColumnCount(len(rows[0]))
        self.setRowCount(len(rows) - 1)
        for column, heading in enumerate(rows[0]):
            self.setHorizontalHeaderItem(column, self._item(column, heading))
        for index, row in enumerate(rows[1 + kept :], start=kept):
            for column, cell in enumerate(row):
                self.setItem(index, column, self._item(column, cell))
        header = self.horizontalHeader()
        for column in range(self.columnCount()):
            wanted = max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
            self.setColumnWidth(column, wanted + 10)

    def _item(self, column: int, cell: object) -> QTableWidgetItem:
        item = QTableWidgetItem(cell_text(cell))
        item.setTextAlignment(LEFT if column in self._wordy else RIGHT)
        return item
