"""Draws a premove on the board: its squares, its arrow and its promotion piece."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from plyglass.games.picture import Gesture
from plyglass.ui.board.items import OVERLAY, UNDERLAY, Drawing
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.marks import arrow_shape, cell_area
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.board.scene import BoardScene
from plyglass.ui.common.theme import tint
from plyglass.ui.common.widgets import fill, pen

VIOLET = "#6f4bd8"
BADGE = 50


class PremoveMark:
    def __init__(self, scene: BoardScene) -> None:
        self.premove: Gesture | None = None
        self._scene = scene
        self._layout = scene.layout
        self._drawings: list[Drawing] = []

    def show(self, premove: Gesture | None) -> None:
        layout = self._scene.layout
        if premove == self.premove and layout is self._layout:
            return
        self.premove = premove
        self._layout = layout
        while self._drawings:
            self._scene.removeItem(self._drawings.pop())
        if premove:
            for paint, height in ((_paint_cells, UNDERLAY), (_paint_arrow, OVERLAY)):
                drawing = Drawing(layout.bounds, partial(paint, layout, premove), height)
                self._drawings.append(drawing)
                self._scene.addItem(drawing)


def _paint_cells(layout: Layout, premove: Gesture, painter: QPainter) -> None:
    for cell in premove.route:
        fill(painter, cell_area(layout, cell).adjusted(2, 2, -2, -2), tint(VIOLET, 0.55), 12)


def _paint_arrow(layout: Layout, premove: Gesture, painter: QPainter) -> None:
    """It is hollow, unlike the arrows of the computer's line, so colour is not the only sign."""
    arrow = arrow_shape([layout.centres[cell] for cell in premove.route]).simplified()
    painter.fillPath(arrow, tint("white", 0.55))
    painter.strokePath(arrow, pen(VIOLET, 4))
    if premove.choice:
        badge = QRectF(0, 0, BADGE, BADGE)
        badge.moveTopRight(cell_area(layout, premove.route[-1]).topRight())
        painter.setPen(pen(VIOLET, 3))
        painter.setBrush(QColor("white"))
        painter.drawEllipse(badge)
        paint_piece_in(painter, premove.choice, badge.adjusted(4, 4, -4, -4))
