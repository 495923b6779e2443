"""An engine's own figures, which stand in for the breakdown and the nodes chart."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from plyglass.explain.wording import engine_figures
from plyglass.search.engine_report import EngineReport
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, Card, fill, label, write

HEIGHT = 58
GAP = 6


class Tiles(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.figures: dict[str, str] = {}
        self.fix_height(HEIGHT)
        self.setAccessibleName("The engine’s figures")

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        for index, (name, value) in enumerate(self.figures.items()):
            step = (self.box.width() + GAP) / len(self.figures)
            tile = QRectF(index * step, 2, step - GAP, HEIGHT - 4)
            fill(painter, tile, colours.well, 6)
            upper, lower = tile.adjusted(0, 5, 0, -22), tile.adjusted(0, 30, 0, -5)
            write(painter, upper, value, colours.text, theme.font(15, bold=True), CENTRE)
            write(painter, lower, name, colours.muted, theme.font(11), CENTRE)


class EngineCard(Card):
    def __init__(self) -> None:
        super().__init__("The engine’s own figures")
        self.tiles = Tiles()
        self.note = label("note")
        self.note.setWordWrap(True)
        self.note.setMinimumWidth(1)  # A long name must not widen the panel.
        self.body.addWidget(self.tiles)
        self.body.addWidget(self.note)
        self.body.addStretch()

    def show_report(self, report: EngineReport) -> None:
        figures = self.tiles.figures = engine_figures(report)
        self.tiles.setAccessibleDescription(", ".join(map(" ".join, figures.items())))
        self.tiles.update()
        self.note.setText(
            f"As reported by {report.engine}. Every engine scores and counts in its own way. "
            "It sends no breakdown, and no nodes by ply."
        )
