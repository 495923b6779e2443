"""An on-off switch with its name, for a checkable action."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import fill, pen, write

TRACK = QRectF(2, 3, 28, 16)
TEXT_LEFT = 36
HEIGHT = 22


class Switch(QToolButton):
    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the board.
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        width = TEXT_LEFT + QFontMetrics(theme.font()).horizontalAdvance(self.text()) + 4
        return QSize(width, HEIGHT) * theme.zoom()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        radius = TRACK.height() / 2
        knob = TRACK.right() - radius if self.isChecked() else TRACK.left() + radius
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(theme.zoom(), theme.zoom())
            fill(painter, TRACK, colours.accent if self.isChecked() else colours.faint, radius)
            if self.hasFocus():
                painter.setPen(pen(colours.text, 1.5))
                painter.drawRoundedRect(TRACK, radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.card))
            painter.drawEllipse(QPointF(knob, TRACK.center().y()), radius - 2, radius - 2)
            name = QRectF(TEXT_LEFT, 0, self.width(), HEIGHT)
            write(painter, name, self.text(), colours.text, theme.font())
