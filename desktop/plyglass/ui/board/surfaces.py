"""The boards themselves, drawn as shapes so that they are sharp at any size."""

import random
from collections.abc import Callable, Container, Iterable
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from plyglass.games.own.picture import HollowedBoard
from plyglass.games.picture import Surface
from plyglass.ui.board.layout import CELL, Layout
from plyglass.ui.common import theme
from plyglass.ui.common.theme import tint
from plyglass.ui.common.widgets import CENTRE, fill, pen, write

HOLE = 0.4 * CELL


def slope(start: QPointF, end: QPointF, *colours: str | QColor) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def paint_shadow(painter: QPainter, layout: Layout) -> None:
    reach = layout.margin / 6
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in range(1, 6):
        painter.setPen(pen(tint("black", 0.045), 2 * reach * ring / 5))
        painter.drawPath(rounded(layout.slab.translated(0, reach / 2), layout.margin / 2.5))


@cache
def _grain() -> QImage:
    """A few columns of dark specks. Stretched across a board, they become streaks."""
    columns = 7
    rows = 330
    dice = random.Random(5)
    streaks = [dice.random() ** 2 for _ in range(rows + columns)]
    # Each column continues the last one a row higher or lower, so that the streaks wander.
    drift = (3, 2, 2, 3, 4, 4, 3)
    pixels = bytearray()
    for row in range(rows):
        for column in range(columns):
            pixels += bytes(
                (74, 40, 8, int(44 * streaks[row + drift[column]] * (0.5 + dice.random() / 2)))
            )
    return QImage(pixels, columns, rows, QImage.Format.Format_RGBA8888).copy()


def paint_grain(painter: QPainter, box: QRectF, strength: float = 1) -> None:
    painter.save()
    painter.setOpacity(strength)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, _grain())
    painter.restore()


def paint_wood(painter: QPainter, layout: Layout, light: str, dark: str) -> None:
    slab = layout.slab
    outline = rounded(slab, layout.margin / 2.5)
    painter.fillPath(outline, slope(slab.topLeft(), slab.bottomRight(), light, dark))
    painter.save()
    painter.setClipPath(outline)
    paint_grain(painter, slab)
    bevel = slope(slab.topLeft(), slab.bottomLeft(), tint("white", 0.35), tint("black", 0.25))
    painter.strokePath(outline, QPen(bevel, layout.margin / 7))
    painter.restore()
    painter.strokePath(outline, pen(QColor(dark).darker(135), layout.margin / 30))


def paint_inlay(painter: QPainter, layout: Layout, middle: str, edge: str) -> None:
    """A playing field sunk into a wooden frame."""
    paint_wood(painter, layout, "#c8965c", "#a16e3a")
    field = layout.field
    glow = QRadialGradient(field.center(), max(field.width(), field.height()) * 0.75)
    glow.setColorAt(0, QColor(middle))
    glow.setColorAt(1, QColor(edge))
    painter.setBrush(glow)
    painter.setPen(pen(tint("#2b1705", 0.6), layout.margin / 12))
    painter.drawRoundedRect(field, layout.margin / 5, layout.margin / 5)


def paint_pits(painter: QPainter, layout: Layout) -> None:
    paint_carved(painter, layout, layout.centres, 0.25 * CELL)


def paint_hollows(painter: QPainter, layout: Layout) -> None:
    assert isinstance(layout.board, HollowedBoard)
    paint_carved(painter, layout, layout.board.hollows, 0.43 * CELL)


def paint_carved(painter: QPainter, layout: Layout, cells: Iterable[str], radius: float) -> None:
    paint_wood(painter, layout, "#dcb57e", "#bf8d52")
    for centre in map(layout.centres.__getitem__, cells):
        top, bottom = centre - QPointF(0, radius), centre + QPointF(0, radius)
        painter.setBrush(slope(top, bottom, tint("#3d2104", 0.42), tint("#6b4110", 0.14)))
        painter.setPen(QPen(slope(top, bottom, tint("#3d2104", 0.2), tint("#fff3da", 0.6)), 2))
        painter.drawEllipse(centre, radius, radius)


def paint_lines(painter: QPainter, layout: Layout) -> None:
    paint_wood(painter, layout, "#e8c283", "#d3a35c")
    area = layout.field.adjusted(CELL / 2, CELL / 2, -CELL / 2, -CELL / 2)
    ink = "#3a2810"
    painter.setPen(pen(ink, layout.margin / 22))
    for line in range(round(layout.board.width)):
        at = area.left() + line * CELL
        painter.drawLine(QPointF(at, area.top()), QPointF(at, area.bottom()))
        painter.drawLine(QPointF(area.left(), at), QPointF(area.right(), at))
    painter.setBrush(QColor(ink))
    for star in layout.board.stars:
        painter.drawEllipse(layout.centres[star], 4 + layout.margin / 14, 4 + layout.margin / 14)


def paint_slate(painter: QPainter, layout: Layout) -> None:
    paint_inlay(painter, layout, "#36444a", "#232d32")
    field = layout.field
    inset = 0.13 * CELL
    painter.setPen(pen("#b9c4c4", 2.2))
    for index in range(1, round(layout.board.width)):
        painter.drawLine(
            QPointF(index * CELL, inset), QPointF(index * CELL, field.bottom() - inset)
        )
    for index in range(1, round(layout.board.height)):
        painter.drawLine(QPointF(inset, index * CELL), QPointF(field.right() - inset, index * CELL))


def paint_cloth(painter: QPainter, layout: Layout) -> None:
    paint_inlay(painter, layout, "#2f7656", "#1b4c38")
    for centre in layout.centres.values():
        fill(painter, QRectF(centre.x() - 2, centre.y() - 40, 4, 84), tint("black", 0.1), 2)


def paint_baize(painter: QPainter, layout: Layout) -> None:
    paint_inlay(painter, layout, "#2f9463", "#1c6a45")
    field = layout.field
    ink = "#10402a"
    painter.setPen(pen(ink, 2.4))
    for index in range(1, round(layout.board.width)):
        at = index * CELL
        painter.drawLine(QPointF(at, 1), QPointF(at, field.bottom() - 1))
        painter.drawLine(QPointF(1, at), QPointF(field.right() - 1, at))
    painter.setBrush(QColor(ink))
    for x in (2 * CELL, field.right() - 2 * CELL):
        for y in (2 * CELL, field.bottom() - 2 * CELL):
            painter.drawEllipse(QPointF(x, y), 5.5, 5.5)


def paint_squares(painter: QPainter, layout: Layout, light: str, dark: str, grain: float) -> None:
    paint_wood(painter, layout, "#c8965c", "#a16e3a")
    field = layout.field
    painter.fillRect(field, QColor(light))
    for row in range(round(layout.board.height)):
        for column in range(1 - row % 2, round(layout.board.width), 2):
            painter.fillRect(QRectF(column * CELL, row * CELL, CELL, CELL), QColor(dark))
    paint_grain(painter, field, grain)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(tint("#2b1705", 0.7), 2.5))
    painter.drawRect(field)


def paint_cell_names(painter: QPainter, layout: Layout, pale: Container[str] = ()) -> None:
    for name, area in layout.targets.items():
        box = QRectF(area.left() + 3, area.top() + 1, 40, 20)
        ink, shadow = ("#1d3a29", "#f1f6e9") if name in pale else ("#f1f6e9", "#1d3a29")
        write(painter, box.translated(1, 1), name, shadow, theme.font(17, bold=True))
        write(painter, box, name, ink, theme.font(17, bold=True))


def paint_frame_back(painter: QPainter, layout: Layout) -> None:
    fill(painter, layout.field, theme.current().window)


def paint_frame(painter: QPainter, layout: Layout) -> None:
    """The front of an upright frame, with a hole for each cell. Pieces fall behind it."""
    slab = layout.slab
    outline = rounded(slab, layout.margin / 2.5)
    front = QPainterPath(outline)
    for centre in layout.centres.values():
        front.addEllipse(centre, HOLE, HOLE)
    painter.fillPath(front, slope(slab.topLeft(), slab.bottomRight(), "#2f74e0", "#1749ad"))
    edge = slope(slab.topLeft(), slab.bottomLeft(), "#6fa3f5", "#123a8c")
    painter.strokePath(outline, QPen(edge, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for centre in layout.centres.values():
        top, bottom = centre - QPointF(0, HOLE), centre + QPointF(0, HOLE)
        painter.setPen(QPen(slope(top, bottom, "#0f3380", "#5e97f0"), 5))
        painter.drawEllipse(centre, HOLE + 1.5, HOLE + 1.5)
    paint_labels(painter, layout, "#e3edff")


def paint_labels(painter: QPainter, layout: Layout, colour: str) -> None:
    size = layout.margin
    for label in layout.board.labels:
        along = layout.point(label.at, label.at)
        box = QRectF(0, 0, 2 * size, size)
        if label.edge == "left":
            box.moveCenter(QPointF(-size * 0.47, along.y()))
        else:
            box.moveCenter(QPointF(along.x(), layout.field.bottom() + size * 0.42))
        write(painter, box, label.text, colour, theme.font(size * 0.47, bold=True), CENTRE)


PAINTERS: dict[Surface, Callable[[QPainter, Layout], None]] = {
    "pits": paint_pits,
    "hollows": paint_hollows,
    "slate": paint_slate,
    "lines": paint_lines,
    "cloth": paint_cloth,
    "baize": paint_baize,
    "frame": paint_frame_back,
    "inlaid": partial(paint_squares, light="#efdab4", dark="#b4835a", grain=0.8),
    "tournament": partial(paint_squares, light="#ecdfbe", dark="#4d8363", grain=0.3),
}


def paint_surface(painter: QPainter, layout: Layout) -> None:
    paint_shadow(painter, layout)
    PAINTERS[layout.board.surface](painter, layout)
    if not layout.board.upright:
        paint_labels(painter, layout, "#3f2408")
