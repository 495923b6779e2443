"""A step of Monte Carlo search on a slide: the tree, with its board and figures beside it."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from plyglass.lab.montecarlo.walkthrough import MonteCarloScene
from plyglass.ui.board.diagram import paint_diagram
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, write
from plyglass.ui.tree.display import Display
from plyglass.ui.tree.montecarlo import table
from plyglass.ui.tree.montecarlo.picture import SMALLEST, MonteCarloPainter, MonteCarloPicture

ASIDE_WIDTH = 456
BOARD_ON_PAPER = 180


class MonteCarloDisplay(Display[MonteCarloScene]):
    def __init__(self) -> None:
        super().__init__()
        self.tree = MonteCarloPicture()
        self.board = table.StepBoard()
        self.table = table.UcbTable()
        aside = QWidget()
        column = QVBoxLayout(aside)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.board, 2)
        column.addWidget(self.table, 3)
        self.arrange(self.tree, aside, ASIDE_WIDTH)

    def take(self, picture: MonteCarloScene) -> None:
        for part in (self.tree, self.board, self.table):
            part.scene = picture
            part.update()

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: MonteCarloScene, size: QSizeF) -> None:
        colours = theme.LIGHT
        room = QSizeF(size.width() - table.WIDTH, size.height())
        scale = min(room.width() / SMALLEST.width(), room.height() / SMALLEST.height())
        painter.save()
        painter.scale(scale, scale)
        MonteCarloPainter(picture, room / scale).paint(painter, colours)
        painter.restore()
        painter.translate(room.width(), 0)
        position, caption = table.step_position(picture.now)
        box = QRectF(0, 0, table.WIDTH, BOARD_ON_PAPER)
        paint_diagram(painter, position, box, is_labelled=True, turned=picture.turned)
        below = QRectF(0, BOARD_ON_PAPER, table.WIDTH, table.ROW)
        write(painter, below, caption, colours.muted, theme.font(14), CENTRE)
        top = below.bottom() + table.ROW
        painter.translate(0, top)
        table.paint_table(painter, picture, size.height() - top, colours)
