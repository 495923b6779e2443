"""Setting up a position, piece by piece or from its text."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QAccessible, QMouseEvent, QPainter, QTransform
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from plyglass.errors import InputError
from plyglass.games.picture import Piece
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.ui.board.accessible import CellsInterface, announce, cell_name, piece_name
from plyglass.ui.board.layout import CELL, Layout, cell_at
from plyglass.ui.board.pieces import paint_piece_in
from plyglass.ui.board.still import cell_box, paint_board
from plyglass.ui.common import theme
from plyglass.ui.common.dialogs import FormDialog
from plyglass.ui.common.widgets import Canvas, action, button, fill, label, pen

SWATCH = 42


class Palette(Canvas):
    dragged = Signal(object, QPointF)  # The piece, and where on the screen it is.
    dropped = Signal()

    def __init__(self, pieces: tuple[Piece, ...]) -> None:
        super().__init__()
        self.pieces = pieces
        self.chosen = pieces[0]
        self.fix_height(SWATCH)
        self.setMinimumWidth(round(SWATCH * len(pieces) * theme.zoom()))
        self.setAccessibleName("Pieces")
        self._is_held = False

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        for index, piece in enumerate(self.pieces):
            box = QRectF(index * SWATCH + 2, 2, SWATCH - 4, SWATCH - 4)
            fill(painter, box, "#8d949c", 7)  # Both sides' pieces show on it, in either theme.
            if piece == self.chosen:
                painter.setPen(pen(colours.accent, 3.5))
                painter.drawRoundedRect(box, 7, 7)
            paint_piece_in(painter, piece, box.adjusted(2, 2, -2, -2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(self.at(event).x() // SWATCH)
        self._is_held = index < len(self.pieces)
        if self._is_held:
            self.chosen = self.pieces[index]
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_held:
            self.dragged.emit(self.chosen, event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_held = False
        self.dropped.emit()


class DraftBoard(Canvas):
    """Holds any arrangement of pieces, legal or not."""

    clicked = Signal(str, bool)  # The cell, and whether it is to be emptied.
    rearranged = Signal()

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.board_layout = layout
        self.pieces: dict[str, Piece] = {}
        self._pressed: str | None = None
        self._carried: tuple[Piece, QPointF] | None = None
        self.setMinimumSize(360, 280)
        self.setAccessibleName("Board")

    def placement(self) -> QTransform:
        slab = self.board_layout.slab
        box = self.box
        scale = 0.97 * min(box.width() / slab.width(), box.height() / slab.height())
        shifted = QTransform.fromTranslate(box.center().x(), box.center().y())
        return shifted.scale(scale, scale).translate(-slab.center().x(), -slab.center().y())

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        painter.setTransform(self.placement(), combine=True)
        paint_board(painter, self.board_layout, self.pieces)
        if self._carried:
            piece, at = self._carried
            paint_piece_in(painter, piece, QRectF(at.x() - CELL / 2, at.y() - CELL / 2, CELL, CELL))

    def _point(self, at: QPointF) -> QPointF:
        """Converts a place in the widget to the board's units."""
        return self.placement().inverted()[0].map(at / theme.zoom())

    @Slot(object, QPointF)
    def carry(self, piece: Piece, on_screen: QPointF) -> None:
        self._carried = piece, self._point(self.mapFromGlobal(on_screen))
        self.update()

    @Slot()
    def drop(self) -> None:
        """A piece that is let go off the board is gone."""
        carried = self._carried
        self._carried = None
        if carried:
            piece, at = carried
            if cell := cell_at(self.board_layout, at):
                self.pieces[cell] = piece
            self.rearranged.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._carried:
            self._pressed = cell_at(self.board_layout, self._point(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._carried:
            self.carry(self._carried[0], event.globalPosition())
        elif self._pressed and self._pressed in self.pieces:
            has_left = cell_at(self.board_layout, self._point(event.position())) != self._pressed
            if has_left and event.buttons() & Qt.MouseButton.LeftButton:
                self.carry(self.pieces.pop(self._pressed), event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        if self._carried:
            self.drop()
        elif pressed:
            self.clicked.emit(pressed, event.button() == Qt.MouseButton.RightButton)


def _on_screen(canvas: Canvas, box: QRectF) -> QRect:
    zoomed = QTransform.fromScale(theme.zoom(), theme.zoom()).mapRect(box).toRect()
    return QRect(canvas.mapToGlobal(zoomed.topLeft()), zoomed.size())


class PaletteInterface(CellsInterface):
    def __init__(self, palette: Palette, sides: tuple[str, str]) -> None:
        super().__init__(palette)
        self._palette = palette
        self._pieces = {piece_name(piece, sides): piece for piece in palette.pieces}

    @property
    def names(self) -> list[str]:
        return list(self._pieces)

    def words(self, name: str, kind: QAccessible.Text) -> str:
        return name if kind == QAccessible.Text.Name else ""

    def on_screen(self, name: str) -> QRect:
        return _on_screen(self._palette, QRectF(self.names.index(name) * SWATCH, 0, SWATCH, SWATCH))

    def act(self, name: str, action: str) -> None:
        self._palette.chosen = self._pieces[name]
        self._palette.update()

    def is_selected(self, name: str) -> bool:
        return self._pieces[name] == self._palette.chosen


class DraftInterface(CellsInterface):
    def __init__(self, board: DraftBoard, sides: tuple[str, str]) -> None:
        super().__init__(board)
        self._board = board
        self._sides = sides

    @property
    def names(self) -> list[str]:
        return list(self._board.board_layout.centres)

    def words(self, name: str, kind: QAccessible.Text) -> str:
        piece = self._board.pieces.get(name)
        return cell_name(name, piece, self._sides) if kind == QAccessible.Text.Name else ""

    def on_screen(self, name: str) -> QRect:
        board = self._board
        return _on_screen(board, board.placement().mapRect(cell_box(board.board_layout, name)))

    def act(self, name: str, action: str) -> None:
        self._board.clicked.emit(name, False)
        announce(self._board, self.words(name, QAccessible.Text.Name))


class SetUpDialog(FormDialog):
    def __init__(self, shown: Position, opening: Position, turned: bool, parent: QWidget) -> None:
        super().__init__("Set up a position", "Use this position", parent)
        self.resize(560, min(640, self.screen().availableGeometry().height() - 50))
        self.position = shown
        self._template = shown  # It supplies what the pieces do not say, such as the board's size.
        self._game = shown.game
        self._opening = opening
        self.pieces = Palette(self._game.piece_set)
        self.board = DraftBoard(Layout(self._game.display.picture(shown).board, turned))
        PaletteInterface(self.pieces, self._game.sides)  # Each lasts as long as its widget.
        DraftInterface(self.board, self._game.sides)
        self.mover = QComboBox()
        self.text = QLineEdit()
        self.mover.addItems([f"{side} to move" for side in self._game.sides])
        self.mover.setAccessibleName("Side to move")
        self.text.setAccessibleName("The position as text")
        tools = QHBoxLayout()
        tools.addWidget(self.mover)
        tools.addStretch()
        tools.addWidget(button(action(self, "Clear", self._clear)))
        tools.addWidget(button(action(self, "Opening position", self._restart)))
        advice = "Drag pieces on, about and off. Or choose one, and click to place or remove it."
        self.column.addWidget(self.pieces)
        self.column.addWidget(self.board, 1)
        self.column.addWidget(label("note", advice))
        self.column.addLayout(tools)
        self.column.addWidget(self.text)
        self.board.clicked.connect(self._place)
        self.board.rearranged.connect(self._compose)
        self.pieces.dragged.connect(self.board.carry)
        self.pieces.dropped.connect(self.board.drop)
        self.mover.currentIndexChanged.connect(self._compose)
        self.text.textEdited.connect(self._read)
        self._read(str(shown))

    @Slot(str, bool)
    def _place(self, cell: str, empties: bool) -> None:
        removed = self.board.pieces.pop(cell, None)
        if removed != self.pieces.chosen and not empties:
            self.board.pieces[cell] = self.pieces.chosen
        self._compose()

    @Slot()
    def _clear(self) -> None:
        self.board.pieces = {}
        self._compose()

    @Slot()
    def _restart(self) -> None:
        self._read(str(self._opening))

    @Slot()
    def _compose(self) -> None:
        self.board.update()
        side = self.mover.currentIndex()
        self.text.setText(self._game.compose(self._template, self.board.pieces, side))
        self.check()

    @Slot(str)
    def _read(self, text: str) -> None:
        if text != self.text.text():
            self.text.setText(text)
        if self.check():
            self._template = self.position
            picture = self._game.display.picture(self.position)
            self.board.board_layout = Layout(picture.board, self.board.board_layout.turned)
            self.board.pieces = dict(picture.pieces)
            self.board.update()
            with QSignalBlocker(self.mover):
                self.mover.setCurrentIndex(self.position.side)

    def take_values(self) -> None:
        options = self._game.options_beside_text(self._template.state)
        found = position(self._game.name, self.text.text(), **options)
        if not self._game.display.picture(found).board.cells:
            raise InputError("There is nothing on the board to play with.")
        self.position = found
