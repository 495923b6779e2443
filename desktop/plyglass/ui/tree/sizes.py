"""The lesson on how big each game is: its branching factor, its length, and b^d."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from plyglass.lab.trees.branching import GameSize
from plyglass.search.wording import superscript
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import RIGHT, Canvas, fill, write


class SizeChart(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.sizes: list[GameSize] = []

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        height = min(56, self.box.height() / (len(self.sizes) + 2))
        most = max((size.digits for size in self.sizes), default=1)
        for index, size in enumerate([None, *self.sizes]):
            row = QRectF(16, (index + 0.5) * height, 130, height)
            cells = ("", "moves, b", "plies, d", "b^d")
            if size:
                power = f"10{superscript(round(size.digits))}"
                cells = (size.title, f"{size.branching:.1f}", f"{size.plies:.0f}", power)
                length = max(3, (self.box.width() - 430) * size.digits / most)
                fill(painter, QRectF(410, row.center().y() - 10, length, 20), colours.accent)
            ink, font = colours.text if size else colours.muted, theme.figures(17 if size else 13)
            write(painter, row, cells[0], ink, theme.font(17, bold=True))
            for column, cell in enumerate(cells[1:], start=1):
                write(painter, row.translated(82 * column, 0), cell, ink, font, RIGHT)
