"""How one kind of slide picture is drawn, on a screen and on paper."""

from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from plyglass.lab.walkthroughs.walkthrough import BoardPicture, CodeLine
from plyglass.ui.board.diagram import paint_diagram
from plyglass.ui.board.small import paint_position
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas

Picture = TypeVar("Picture")

# Sizes in a presentation are for this screen, and grow with a larger one.
SCREEN_WIDTH = 1280
SCREEN_HEIGHT = 720
MARGIN = 24


def screen_scale(widget: QWidget) -> float:
    window = widget.window()
    return min(window.width() / SCREEN_WIDTH, window.height() / SCREEN_HEIGHT)


class Display(QWidget, Generic[Picture]):
    picked = Signal(object)  # A part of the picture, for `Walkthrough.pick`.
    words_height = 132  # The room that a presentation leaves below it.

    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._main: QWidget | None = None
        self._aside: QWidget | None = None
        self._aside_width = 0

    def show_picture(self, picture: Picture) -> None:
        if picture != self.picture:
            self.picture = picture
            self.take(picture)

    def show_code(self, code: tuple[CodeLine, ...]) -> None:
        """A display that has room for the slide's pseudocode shows it."""

    def take(self, picture: Picture) -> None:
        """The picture has changed."""
        raise NotImplementedError

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: Picture, size: QSizeF) -> None:
        """It runs off the window's thread, and so must touch no widget."""
        raise NotImplementedError

    def redraw(self) -> None:
        """The colours have changed."""
        self.update()

    def put_away(self) -> None:
        """It is going out of sight."""
        self.picture = None
        self.hide()

    def arrange(self, main: QWidget, aside: QWidget | None = None, aside_width: int = 0) -> None:
        """`main` takes the keys, and all the room that `aside` leaves."""
        if self._aside and self._aside is not aside:
            self._aside.hide()
        self._main = main
        self._aside = aside
        self._aside_width = aside_width
        for part in (main, aside):
            if part:
                if part.parent() is not self:
                    part.setParent(self)
                part.show()
        self.setFocusProxy(main)
        self._place_parts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_parts()

    def _place_parts(self) -> None:
        scale = screen_scale(self)
        edge = self.width() - round(self._aside_width * scale)
        if self._main:
            self._main.setGeometry(0, 0, edge, self.height())
        if self._aside:
            width = self.width() - edge - round(MARGIN * scale)
            self._aside.setGeometry(edge, 0, width, self.height() - 4)


class BoardCanvas(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.picture: BoardPicture | None = None
        self.setAccessibleName(name)

    def show_picture(self, picture: BoardPicture) -> None:
        self.picture = picture
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if self.picture:
            box = self.box.adjusted(8, 2, -2, -2)
            paint_position(painter, self.picture.position, box, turned=self.picture.turned)


class BoardDisplay(Display[BoardPicture]):
    def __init__(self) -> None:
        super().__init__()
        self.board = BoardCanvas("The board")
        self.arrange(self.board)

    def take(self, picture: BoardPicture) -> None:
        self.board.show_picture(picture)

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: BoardPicture, size: QSizeF) -> None:
        box = QRectF(0, 0, size.width(), size.height())
        paint_diagram(painter, picture.position, box, is_labelled=True, turned=picture.turned)


class BlankDisplay(Display[None]):
    """For a slide that has only words."""

    @staticmethod
    def paint_on_paper(painter: QPainter, picture: None, size: QSizeF) -> None:
        pass
