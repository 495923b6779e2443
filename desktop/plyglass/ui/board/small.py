"""The one small board: a position to look at, fitted into any box."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from plyglass.games.picture import Board
from plyglass.games.position import Position
from plyglass.ui.board.diagram import paint_diagram
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.still import cell_box, paint_pieces
from plyglass.ui.board.surfaces import paint_surface
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas, fill

DARK_SKETCHES = ("slate", "cloth", "frame")  # Their pieces are all bright.
FIELD_PIXELS = 256


class SmallBoard(Canvas):
    """A diagram is ink on white, with its cells named, for a position that a text refers to."""

    def __init__(self, name: str, is_diagram: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.position: Position | None = None
        self._turned = False
        self._is_diagram = is_diagram

    def show_position(self, position: Position | None, turned: bool = False) -> None:
        if position is not self.position or turned != self._turned:
            self.position = position
            self._turned = turned
            self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.position:
            return
        if self._is_diagram:
            fill(painter, self.box, theme.LIGHT.card, 6)
            box = self.box.adjusted(4, 4, -4, -4)
            paint_diagram(painter, self.position, box, is_labelled=True, turned=self._turned)
        else:
            box = self.box.adjusted(6, 6, -6, -6)
            paint_position(painter, self.position, box, turned=self._turned)


@lru_cache(maxsize=8)
def _field(board: Board, turned: bool) -> QImage:
    """The empty board, painted once for all the nodes of a tree."""
    layout = Layout(board, turned)
    scale = FIELD_PIXELS / max(layout.field.width(), layout.field.height())
    image = QImage(
        (layout.field.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-layout.field.topLeft())
        paint_surface(painter, layout)
    return image


def paint_position(
    painter: QPainter,
    position: Position,
    box: QRectF,
    is_sketch: bool = False,
    turned: bool = False,
    paint_marks: Callable[[QPainter, Layout], object] | None = None,
) -> None:
    """A sketch leaves out the frame, which a node is too small to show."""
    picture = position.game.display.picture(position)
    layout = Layout(picture.board, turned)
    area = layout.field if is_sketch else layout.slab
    scale = min(box.width() / area.width(), box.height() / area.height())
    painter.save()
    is_dark = is_sketch and picture.board.surface in DARK_SKETCHES
    if is_dark:
        fill(painter, box, "#2f3b41", 6)
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-area.center())
    if not is_sketch:
        paint_surface(painter, layout)
    elif not is_dark:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, _field(picture.board, turned))
    elif picture.board.surface == "slate":
        for cell in layout.centres:
            fill(painter, cell_box(layout, cell).adjusted(5, 5, -5, -5), "#435259", 12)
    paint_pieces(painter, layout, picture.pieces)
    if paint_marks:
        paint_marks(painter, layout)
    painter.restore()
