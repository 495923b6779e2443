"""The right button draws on the board, and the wheel steps through the moves."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsView

from plyglass.play.markup import Markup, Sign, toggled
from plyglass.ui.board.layout import cell_at
from plyglass.ui.board.scene import BoardScene
from plyglass.ui.board.signs import sign_between

NOTCH = 120  # Of a mouse's wheel, in Qt's units. A touchpad sends small parts of one.


class Wheel:
    def __init__(self) -> None:
        self._turned = 0

    def steps(self, event: QWheelEvent) -> int:
        """Whole notches; towards the user is forwards."""
        self._turned -= event.angleDelta().y()
        steps = int(self._turned / NOTCH)
        self._turned -= steps * NOTCH
        return steps


class Sketch(QObject):
    changed = Signal()  # What `shown` gives.
    drawn = Signal(object)  # The whole markup, with a sign added or erased.

    def __init__(self, view: QGraphicsView, scene: BoardScene) -> None:
        super().__init__(view)
        self._view = view
        self._scene = scene
        self._markup: Markup = ()
        self._start: str | None = None
        self._draft: Sign | None = None

    @property
    def shown(self) -> Markup:
        return (*self._markup, self._draft) if self._draft else self._markup

    def show_markup(self, markup: Markup) -> None:
        if markup != self._markup:
            self._markup = markup
            self.changed.emit()

    def begin(self, event: QMouseEvent) -> None:
        self._start = self._cell_under(event)
        self.extend(event)

    def extend(self, event: QMouseEvent) -> None:
        end = self._cell_under(event) if self._start else None
        if (draft := sign_between(self._start, end, event.modifiers())) != self._draft:
            self._draft = draft
            self.changed.emit()

    def finish(self, event: QMouseEvent) -> None:
        self.extend(event)
        if event.button() == Qt.MouseButton.RightButton and self._draft:
            self.drawn.emit(toggled(self._markup, self._draft))
        self.abandon()

    def abandon(self) -> None:
        draft = self._draft
        self._start = None
        self._draft = None
        if draft:
            self.changed.emit()

    def _cell_under(self, event: QMouseEvent) -> str | None:
        return cell_at(self._scene.layout, self._view.mapToScene(event.position().toPoint()))
