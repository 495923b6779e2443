"""A board and its pieces as a still picture, for editing and for export."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from plyglass.games.picture import Piece
from plyglass.games.position import Position
from plyglass.ui.board.layout import CELL, Layout
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.board.surfaces import paint_frame, paint_surface
from plyglass.ui.common.pictures import export_picture


def paint_board(painter: QPainter, layout: Layout, pieces: Mapping[str, Piece]) -> None:
    paint_surface(painter, layout)
    paint_pieces(painter, layout, pieces)


def paint_pieces(painter: QPainter, layout: Layout, pieces: Mapping[str, Piece]) -> None:
    for cell, piece in pieces.items():
        paint_piece_in(painter, piece, cell_box(layout, cell))
    if layout.board.upright:
        paint_frame(painter, layout)


def cell_box(layout: Layout, cell: str) -> QRectF:
    centre = layout.centres[cell]
    return QRectF(centre.x() - CELL / 2, centre.y() - CELL / 2, CELL, CELL)


def export_board(
    parent: QWidget, path: Path, position: Position, turned: bool, on_saved: Callable[[], object]
) -> None:
    picture = position.game.display.picture(position)
    layout = Layout(picture.board, turned)
    area = layout.slab.adjusted(-12, -12, 12, 12)
    export_picture(
        parent, path, area, lambda painter: paint_board(painter, layout, picture.pieces), on_saved
    )
