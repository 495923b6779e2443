"""A position as a book prints it: ink on white, whatever the theme."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from plyglass.games.own.picture import Stroke, Token, is_caption
from plyglass.games.picture import Piece
from plyglass.games.position import Position
from plyglass.ui.board.layout import CELL, Layout
from plyglass.ui.board.pieces import CROWN, ORIGIN, paint_piece, paint_x
from plyglass.ui.board.still import cell_box
from plyglass.ui.board.tokens import paint_stroke
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, pen, write

INK = "#1f2328"
PAPER = "#ffffff"
RULE = "#80858c"
SHADE = "#e2e2e0"
CHEQUERED = ("inlaid", "tournament")
COORDINATES = 11  # Pixels.
COUNTERS = ("stone", "go-stone", "disc", "reversible", "man", "crowned")


def paint_diagram(
    painter: QPainter,
    position: Position,
    box: QRectF,
    is_labelled: bool = False,
    turned: bool = False,
) -> None:
    picture = position.game.display.picture(position)
    layout = Layout(picture.board, turned)
    area = layout.field
    if is_labelled:
        box = box.adjusted(1.6 * COORDINATES, 0, 0, -1.6 * COORDINATES)
    scale = min(box.width() / area.width(), box.height() / area.height())
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-area.center())
    _paint_field(painter, layout, 0.6 / scale)
    for cell, piece in picture.pieces.items():
        painter.save()
        painter.translate(layout.centres[cell])
        _paint_piece(painter, piece)
        painter.restore()
    if is_labelled:
        _paint_coordinates(painter, layout, min(0.6 * CELL, COORDINATES / scale))
    painter.restore()


def _paint_coordinates(painter: QPainter, layout: Layout, size: float) -> None:
    box = QRectF(0, 0, 2 * size, size)
    for label in layout.board.labels:
        along = layout.point(label.at, label.at)
        left = QPointF(-0.8 * size, along.y())
        below = layout.field.bottom() + 0.8 * size
        box.moveCenter(left if label.edge == "left" else QPointF(along.x(), below))
        write(painter, box, label.text, INK, theme.font(size), CENTRE)
    if not layout.board.numbered:
        return
    for name, centre in layout.centres.items():
        # On the light square beside it, where no piece can hide it.
        box.moveCenter(centre + QPointF(-0.78 * CELL, 0))
        write(painter, box, name, INK, theme.font(0.8 * size), CENTRE)


def _paint_field(painter: QPainter, layout: Layout, hairline: float) -> None:
    board = layout.board
    field = layout.field
    painter.fillRect(field, QColor(PAPER))
    painter.setPen(pen(RULE, hairline))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if board.surface == "lines":
        area = field.adjusted(CELL / 2, CELL / 2, -CELL / 2, -CELL / 2)
        for centre in layout.centres.values():
            painter.drawLine(QPointF(area.left(), centre.y()), QPointF(area.right(), centre.y()))
            painter.drawLine(QPointF(centre.x(), area.top()), QPointF(centre.x(), area.bottom()))
        return
    for cell in board.cells:
        if board.surface in CHEQUERED:
            if (int(cell.x) + int(cell.y)) % 2:
                painter.fillRect(cell_box(layout, cell.name), QColor(SHADE))
        elif board.surface != "cloth":  # Sticks lie in heaps, not in squares.
            painter.drawRect(cell_box(layout, cell.name))
    painter.drawRect(field)


def _paint_piece(painter: QPainter, piece: Piece) -> None:
    """Counters are black and white, so that a grey printer loses nothing."""
    if piece.shape in COUNTERS:
        own, other = (PAPER, INK) if piece.side else (INK, PAPER)
        radius = 0.32 * CELL if piece.shape in ("man", "crowned") else 0.4 * CELL
        painter.setPen(pen(INK, 5))
        painter.setBrush(QColor(own))
        painter.drawEllipse(ORIGIN, radius, radius)
        if piece.shape == "crowned":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(other))
            painter.drawPolygon([QPointF(x, y) for x, y in CROWN])
        return
    painter.setPen(pen(INK, 11))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if piece.shape == "cross":
        paint_x(painter, 25)
    elif piece.shape == "ring":
        painter.drawEllipse(ORIGIN, 27, 27)
    elif piece.shape == "stick":
        painter.drawLine(QPointF(0, -34), QPointF(0, 34))
    elif isinstance(piece, Stroke):
        paint_stroke(painter, piece, INK)
    elif isinstance(piece, Token):  # A label of the user's own game.
        is_aside = is_caption(piece.text)
        words = piece.text[1:-1] if is_aside else piece.text
        font = theme.font(min(56, 150 / max(1, len(words))), bold=not is_aside)
        write(painter, QRectF(-CELL, -CELL, 2 * CELL, 2 * CELL), words, INK, font, CENTRE)
    else:
        paint_piece(painter, piece)
