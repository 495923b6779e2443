"""Pseudocode in type for a lecture hall, with its current line lit."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from plyglass.lab.walkthroughs.walkthrough import CodeLine
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas, fill, write

WIDTH = 400  # In its own units, as are the others.
ROW = 29
PIXELS = 19
INDENT = 4.5  # For each space that a line begins with.
MOST_LINES = 8


class CodeCanvas(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.code: tuple[CodeLine, ...] = ()
        self.setAccessibleName("Pseudocode")

    def show_code(self, code: tuple[CodeLine, ...]) -> None:
        if code != self.code:
            self.code = code
            self.setAccessibleDescription(" ".join(line.text for line in code if line.is_current))
            self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        scale = min(self.box.width() / WIDTH, self.box.height() / (ROW * MOST_LINES + 12))
        painter.scale(scale, scale)
        fill(painter, QRectF(0, 0, WIDTH, ROW * len(self.code) + 12), colours.well, 10)
        for index, line in enumerate(self.code):
            row = QRectF(4, 6 + index * ROW, WIDTH - 8, ROW)
            if line.is_current:
                fill(painter, row, colours.accent, 6)
            words = line.text.lstrip()
            row.adjust(8 + INDENT * (len(line.text) - len(words)), 0, 0, 0)
            ink = colours.card if line.is_current else colours.text
            write(painter, row, words, ink, theme.font(PIXELS))
