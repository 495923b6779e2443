"""What the acts have in common."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from plyglass.games.position import Position
from plyglass.ui.board.small import paint_position
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas
from plyglass.ui.hall.stage import Scenery, Slide


class Act:
    """Puts one view on the stage."""

    def scenery(self) -> Scenery:
        raise NotImplementedError

    def slide(self) -> Slide:
        """Bring the scenery up to date, and say what stands round it."""
        raise NotImplementedError

    def turn(self, by: int) -> None:
        """A click: 1 forwards, −1 back."""
        raise NotImplementedError

    def offer(self, menu: QMenu) -> None:
        """Add the choices that the stage hides."""

    def begin(self) -> None:
        """It is coming on."""

    def end(self) -> None:
        """It has gone off."""

    def redraw(self) -> None:
        """The colours have changed."""


def _replace(old: QWidget, new: QWidget) -> None:
    if (home := old.parentWidget()) and (layout := home.layout()):
        layout.replaceWidget(old, new)


class Loan(QWidget):
    """A column of a view's own widgets, whose places stand-ins keep. The first takes the room."""

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._stand_ins = {part: QWidget() for part in parts}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 0, 12, 4)

    def borrow(self) -> None:
        for index, (part, stand_in) in enumerate(self._stand_ins.items()):
            is_hidden = part.isHidden()
            _replace(part, stand_in)
            self._column.addWidget(part, index == 0)
            part.setHidden(is_hidden)

    def give_back(self) -> None:
        for part, stand_in in self._stand_ins.items():
            is_hidden = part.isHidden()
            _replace(stand_in, part)
            stand_in.hide()
            part.setHidden(is_hidden)


class PositionPicture(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.shown: tuple[Position, bool] | None = None
        self.setAccessibleName("The node’s position")

    def show_position(self, position: Position, turned: bool) -> None:
        if (position, turned) != self.shown:
            self.shown = position, turned
            self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if self.shown:
            position, turned = self.shown
            paint_position(painter, position, self.box.adjusted(8, 2, -2, -2), turned=turned)
