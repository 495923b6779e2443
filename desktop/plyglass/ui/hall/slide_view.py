"""What the room sees: a title, a picture, and a few words in large type."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from plyglass.lab.walkthroughs.walkthrough import Slide
from plyglass.ui.common import theme
from plyglass.ui.common.fitting import WRAPPED, fit_words
from plyglass.ui.common.widgets import RIGHT, write
from plyglass.ui.hall.game import GameDisplay, LiveBoard
from plyglass.ui.tree.display import MARGIN, screen_scale
from plyglass.ui.tree.displays import DISPLAYS, AnyPicture

HEADER = 52
LARGEST_WORDS = 30
SMALLEST_WORDS = 20
TURNS: dict[int, int] = {
    Qt.Key.Key_PageDown: 1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_Left: -1,
}


class SlideView(QWidget):
    """It lies over the whole window, whose menus and keys go on working beneath it."""

    turned = Signal(int)  # So many steps forwards.

    def __init__(self, window: QWidget, *buttons: QWidget) -> None:
        super().__init__(window)
        self.slide = Slide()
        self.shows_code = True
        self._progress = 0.0
        self._colours = theme.current()
        self.picture = AnyPicture({**DISPLAYS, LiveBoard: GameDisplay})
        self.picture.setParent(self)
        self._buttons = buttons
        self._corner = QWidget(self)
        row = QHBoxLayout(self._corner)
        row.setContentsMargins(0, 0, 0, 0)
        for each in buttons:
            row.addWidget(each)
        self.setAccessibleName("Presentation")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    @property
    def scale(self) -> float:
        return screen_scale(self)

    @property
    def words_box(self) -> QRect:
        height = round(self.picture.display.words_height * max(1, self.scale))
        margin = round(MARGIN * self.scale)
        return QRect(margin, self.height() - height + 6, self.width() - 2 * margin, height - 10)

    def fitted_words(self) -> tuple[str, QFont]:
        words = self.slide.words.replace("\n\n", "\n")  # There is no room for blank lines.
        largest = round(LARGEST_WORDS * self.scale)
        smallest = round(SMALLEST_WORDS * self.scale)
        return fit_words(words, self.words_box, largest, smallest)

    def show_slide(self, slide: Slide, progress: float) -> None:
        before = self.picture.display
        self.picture.turn_to(slide.picture)
        if self.picture.display is not before:
            self.arrange()  # A display must know its size before it fits a picture into it.
        is_running = any(line.is_current for line in slide.code)  # A blank quiz needs the room.
        self.picture.display.show_code(slide.code if self.shows_code and is_running else ())
        self.picture.show_picture(slide.picture)
        if theme.current() is not self._colours:
            self._colours = theme.current()
            self.picture.display.redraw()
        if (slide, progress) != (self.slide, self._progress):
            self.slide = slide
            self._progress = progress
            self.setAccessibleDescription(slide.words)
            self.update()

    def take_keys(self) -> None:
        """Keys must not go to what the slide hides."""
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.picture.display.setFocus()

    def arrange(self) -> None:
        self.setGeometry(self.window().rect())
        top = round(HEADER * self.scale)
        self._corner.adjustSize()
        left = self.width() - round(MARGIN * self.scale) - self._corner.width()
        self._corner.move(left, (top - self._corner.height()) // 2)
        self.picture.setGeometry(0, top, self.width(), self.words_box.top() - 6 - top)
        self.picture.display.setGeometry(self.picture.rect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        scale = self.scale
        slide = self.slide
        box = self.words_box
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.card)
            left = box.left()
            header = QRectF(left, 0, self._corner.x() - 2 * left, HEADER * scale)
            write(painter, header, slide.note, colours.muted, theme.figures(20 * scale), RIGHT)
            header.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(slide.note) - left, 0)
            write(painter, header, slide.title, colours.text, theme.font(24 * scale, bold=True))
            footer = QRectF(0, box.top() - 6, self.width(), self.height())
            painter.fillRect(footer, colours.well)
            footer.setHeight(5)
            painter.fillRect(footer, colours.line)
            footer.setWidth(self.width() * self._progress)
            painter.fillRect(footer, colours.accent)
            words, font = self.fitted_words()
            painter.setFont(font)
            painter.setPen(QColor(colours.text))
            painter.drawText(box, WRAPPED, words)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab stays on the slide."""
        stops = [self.picture.display, *self._buttons]
        index = next((index for index, stop in enumerate(stops) if stop.hasFocus()), 0)
        stops[(index + (1 if forwards else -1)) % len(stops)].setFocus()
        return True

    def event(self, event: QEvent) -> bool:
        """The clicker's keys are the slide's, whatever shortcuts they are elsewhere."""
        if isinstance(event, QKeyEvent) and event.key() in TURNS:
            if event.type() == QEvent.Type.KeyPress:
                self.turned.emit(TURNS[event.key()])
            event.accept()
            return True
        return super().event(event)
