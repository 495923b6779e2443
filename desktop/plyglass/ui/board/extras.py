"""What stands off the playing field: the captured pieces, the score, and the chooser."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from plyglass.games.picture import Picture, Piece
from plyglass.ui.board.layout import CELL, Layout
from plyglass.ui.board.marks import LAST, OFFER
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.common.theme import DARK, current, font, tint
from plyglass.ui.common.widgets import CENTRE, fill, pen, write


def paint_tray(painter: QPainter, layout: Layout, captured: Sequence[Piece]) -> None:
    """Each side's prizes are stacked from its own end."""
    tray = layout.tray
    size = tray.width()
    for side in (0, 1):
        lost = [piece for piece in captured if piece.side == side]
        spacing = min(0.8 * size, (tray.height() / 2 - 1.2 * size) / max(1, len(lost) - 1))
        is_at_bottom = (side == layout.board.home) == layout.turned
        offsets = [0.08 * size + index * spacing for index in range(len(lost))]
        tops = [
            tray.bottom() - size - each if is_at_bottom else tray.top() + each for each in offsets
        ]
        boxes = [QRectF(tray.left(), top, size, size) for top in tops]
        if boxes and current() is DARK:  # Or a black piece would be lost on the window.
            fill(painter, boxes[0].united(boxes[-1]), DARK.faint, size / 5)
        for piece, box in zip(lost, boxes, strict=True):
            paint_piece_in(painter, piece, box)


def paint_scoreboard(painter: QPainter, layout: Layout, picture: Picture, can_pass: bool) -> None:
    """Each side's count, and between them the notice: as a button, if a click would pass."""
    strip = layout.scoreboard
    width = 1.45 * CELL
    height = strip.height()
    for side, count in enumerate(picture.score):
        plate = QRectF(strip.right() - width if side else strip.left(), strip.top(), width, height)
        fill(painter, plate, "#24794f", height / 2)
        disc = QRectF(plate.left() + 4, plate.top() + 3, height - 6, height - 6)
        paint_piece_in(painter, Piece("reversible", side), disc)
        figure = plate.adjusted(height - 6, 0, -12, 0)
        write(painter, figure, str(count), "white", font(36, bold=True), CENTRE)
    if picture.notice:
        plate = strip.adjusted(width + 14, 0, -width - 14, 0)
        fill(painter, plate, OFFER if can_pass else LAST, height / 2)
        words = "No move: click here to pass" if can_pass else picture.notice
        write(
            painter, plate, words, "white" if can_pass else "#3a2400", font(27, bold=True), CENTRE
        )


def choice_areas(layout: Layout, cell: str, choices: Mapping[str, Piece]) -> dict[str, QRectF]:
    """A column of squares from `cell` towards the middle of the board."""
    first = layout.targets[cell]
    down = CELL if first.center().y() < layout.field.center().y() else -CELL
    return {name: first.translated(0, index * down) for index, name in enumerate(choices)}


def paint_chooser(
    painter: QPainter, layout: Layout, cell: str, choices: Mapping[str, Piece]
) -> None:
    fill(painter, layout.field, tint("black", 0.5), 0)
    for name, area in choice_areas(layout, cell, choices).items():
        fill(painter, area.adjusted(3, 3, -3, -3), "#f7f5ef", 14)
        painter.setPen(pen(OFFER, 4))
        painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 14, 14)
        paint_piece_in(painter, choices[name], area.adjusted(7, 7, -7, -7))
