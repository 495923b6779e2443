"""A table that is looked up by one number, such as a rank, as a row of coloured cells."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from plyglass.explain.wording import signed
from plyglass.search.term_tables import TermValues
from plyglass.ui.board.spotlight import INK, heat_colour
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, fill, write

ROW = 18
MOST_CELLS = 9  # A longer table shows every so many entries, to leave room for the figures.


class HeatStrip(Canvas):
    """It floats beside the row that is pointed at, so that no row moves."""

    def __init__(self, rows: QWidget) -> None:
        super().__init__()
        self.setParent(rows)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.table = TermValues("", {})
        self.setAccessibleName("The term’s table")
        self.fix_height(3 * ROW + 2)
        self.hide()

    def show_values(self, table: TermValues, row: QRect) -> None:
        self.table = table
        above = row.top() - self.height()
        self.setGeometry(0, above if above >= 0 else row.bottom() + 1, row.width(), self.height())
        self.update()
        self.show()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        values = self.table.values
        width = self.box.width()
        fill(painter, self.box, colours.well)
        title = f" What it is worth, by {self.table.axis}"
        write(painter, QRectF(0, 0, width, ROW), title, colours.muted, theme.font(12))
        shown = list(values.items())[:: -(-len(values) // MOST_CELLS) or 1]
        for index, (entry, value) in enumerate(shown):
            box = QRectF(index * width / len(shown), ROW, width / len(shown) - 2, ROW)
            write(painter, box, entry, colours.muted, theme.figures(12), CENTRE)
            box.translate(0, ROW)
            fill(painter, box, heat_colour(value, values))
            write(painter, box, signed(round(value, 2)), INK, theme.figures(11), CENTRE)
