"""Buttons with our own icons, which are drawn in the theme's ink at any size."""

import tomllib
from functools import cache
from importlib.resources import files

from PySide6.QtCore import QRectF, QSize, Qt, Slot
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolButton, QToolTip

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import tip

DRAWING = (
    '<svg viewBox="0 0 20 20"><path d="{path}" stroke="{ink}" fill="none" stroke-width="1.5" '
    'stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


@cache
def _paths() -> dict[str, str]:
    return tomllib.loads((files("plyglass.resources") / "icons" / "tools.toml").read_text("utf-8"))


@cache
def _drawing(icon: str, ink: str) -> QSvgRenderer:
    return QSvgRenderer(DRAWING.format(path=_paths()[icon], ink=ink).encode())


class Tool(QToolButton):
    """`look` is a name in window.qss. An "icon", "sign" or "explain" shows no text."""

    def __init__(self, action: QAction, icon: str, look: str = "icon") -> None:
        super().__init__()
        self.symbol = icon
        self._look = look
        self.setProperty("look", look)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the board.
        self.setDefaultAction(action)

    def stand_for(self, action: QAction) -> None:
        if action is not self.defaultAction():
            self.removeAction(self.defaultAction())
            self.setDefaultAction(action)

    def sizeHint(self) -> QSize:
        sizes = {"icon": QSize(32, 30), "sign": QSize(26, 22)}
        return sizes[self._look] if self._look in sizes else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.current()
        ink = {"first": colours.on_accent, "explain": colours.muted}.get(self._look, colours.text)
        size = 16 if self._look in ("small", "sign", "explain") else 18
        box = QRectF(7, (self.height() - size) // 2, size, size)
        if self._look in ("icon", "sign", "explain"):
            box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            _drawing(self.symbol, ink if self.isEnabled() else colours.faint).render(painter, box)


class Explainer(Tool):
    """A question mark that says what the words beside it mean, by pointer, click or key."""

    def __init__(self, question: str, *meanings: str) -> None:
        action = QAction(question)
        super().__init__(action, "explain", "explain")
        action.setParent(self)
        action.setToolTip("".join(f"<p>{tip(meaning)}</p>" for meaning in meanings))
        action.triggered.connect(self._tell)
        self.setAccessibleDescription(" ".join(meanings))
        self.setFixedSize(20, 18)

    @Slot()
    def _tell(self) -> None:
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
