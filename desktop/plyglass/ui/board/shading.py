"""Who owns which cells, which pieces are dead, and which moves a search has weighed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from plyglass.games.picture import Piece
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.marks import OFFER
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, pen, write

UNCLEAR = 0.15


@dataclass(frozen=True)
class Shading:
    ownership: Mapping[str, float] = field(default_factory=dict)  # 1 for the first player, to -1.
    dead: frozenset[str] = frozenset()
    candidates: Mapping[str, float] = field(default_factory=dict)  # The mover's win rates.


def paint_shading(
    painter: QPainter, layout: Layout, shading: Shading, pieces: Mapping[str, Piece]
) -> None:
    """The surer the owner, the larger its square."""
    for cell, share in shading.ownership.items():
        owner = int(share < 0)
        if abs(share) > UNCLEAR and (cell not in pieces or pieces[cell].side != owner):
            square = QRectF(0, 0, 40 * abs(share), 40 * abs(share))
            square.moveCenter(layout.centres[cell])
            painter.setPen(pen("#5a4526" if owner else "#d9d2c2", 1.5))
            painter.setBrush(QColor("#fbfaf5" if owner else "#17181b"))
            painter.drawRoundedRect(square, 3, 3)
    for cell in shading.candidates.keys() & layout.centres.keys():
        disc = QRectF(0, 0, 66, 66)
        disc.moveCenter(layout.centres[cell])
        painter.setPen(pen("white", 2.5))
        painter.setBrush(QColor(OFFER))
        painter.drawEllipse(disc)
        write(
            painter, disc, f"{shading.candidates[cell]:.0%}", "white", theme.font(23, True), CENTRE
        )
