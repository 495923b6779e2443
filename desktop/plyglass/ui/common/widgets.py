"""Small parts that the rest of the window is built from. window.qss styles them by name."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QColor,
    QFont,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from plyglass.ui.common import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def label(style: str = "", text: str = "") -> QLabel:
    made = QLabel(text)
    made.setObjectName(style)
    made.setTextFormat(Qt.TextFormat.PlainText)
    return made


def tip(text: str) -> str:
    """A tooltip that wraps, which Qt does only for rich text."""
    return f"<qt>{escape(text)}</qt>"


def action(parent: QWidget, text: str, slot: object, checkable: bool = False) -> QAction:
    made = QAction(text, parent, checkable=checkable)
    made.triggered.connect(slot)
    return made


def button(action: QAction, quiet: bool = False, wide: bool = False) -> QToolButton:
    made = QToolButton()
    if wide:
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    made.setDefaultAction(action)
    made.setProperty("quiet", quiet)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the board.
    return made


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    font: QFont,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideRight, int(box.width()) + 1
    )
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, fitted)


def fill(painter: QPainter, box: QRectF, colour: str | QColor, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)


def pen(colour: str | QColor, width: float) -> QPen:
    style = Qt.PenStyle.SolidLine
    cap = Qt.PenCapStyle.RoundCap
    join = Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, style, cap, join)


def chevron(painter: QPainter, at: QPointF, colour: str, down: bool = True) -> None:
    corners = ((-3.5, -1.7), (0, 1.8), (3.5, -1.7))
    painter.setPen(pen(colour, 1.5))
    painter.drawPolyline([at + (QPointF(x, y) if down else QPointF(y, x)) for x, y in corners])


class Line(QLabel):
    """One line of text that shortens itself rather than widen the window."""

    def __init__(self, style: str = "", align: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__()
        self.setObjectName(style)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(align)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colour = self.palette().windowText().color().name()
            write(painter, QRectF(self.rect()), self.text(), colour, self.font(), self.alignment())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.sizeHint().width() > self.width():
            QToolTip.showText(event.globalPos(), tip(self.text()), self)
            return True
        return super().event(event)


class Canvas(QWidget):
    """A widget that draws itself, and explains whatever is under the pointer.

    It works in its own units, `box`, which are magnified for a projector.
    """

    _rows_height = 0.0

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.width() / theme.zoom(), self.height() / theme.zoom())

    def at(self, event: QMouseEvent) -> QPointF:
        return event.position() / theme.zoom()

    def fix_height(self, height: float) -> None:
        self._rows_height = height
        self.setFixedHeight(round(height * theme.zoom()))
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        raise NotImplementedError

    def explain(self, at: QPointF) -> str:
        return ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(theme.zoom(), theme.zoom())
            self.draw(painter, theme.current())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange and self._rows_height:
            self.fix_height(self._rows_height)
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = self.explain(QPointF(event.pos()) / theme.zoom())
            QToolTip.showText(event.globalPos(), text and tip(text), self)
            return True
        return super().event(event)


class Card(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        self.heading = label("title", title)
        self.header = QHBoxLayout()
        self.header.addWidget(self.heading)
        self.header.addStretch()
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(14, 7, 14, 7)
        self.body.setSpacing(3)
        self.body.addLayout(self.header)


class CardColumn(QScrollArea):
    """The last card takes the spare height."""

    def __init__(self, *cards: QWidget) -> None:
        super().__init__()
        content = QWidget()
        content.setObjectName("scrolled")
        column = self.column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for card in cards:
            column.addWidget(card, int(card is cards[-1]))
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class MenuButton(QToolButton):
    def __init__(self, menu: QMenu, name: str, quiet: bool = False) -> None:
        super().__init__()
        self.setMenu(menu)
        self.setAccessibleName(name)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setProperty("drops", True)
        self.setProperty("quiet", quiet)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            chevron(painter, QPointF(self.width() - 13, self.height() / 2), theme.current().muted)


class Choices(QActionGroup):
    """Menu entries to pick one of. `chosen` gives its key."""

    chosen = Signal(str)

    def __init__(self, menu: QMenu, titles: Mapping[str, str], has_tick: bool = True) -> None:
        super().__init__(menu)
        self.by_key: dict[str, QAction] = {}
        for key, title in titles.items():
            action = self.by_key[key] = QAction(title, self)
            action.setCheckable(has_tick)
            action.setData(key)
            menu.addAction(action)
        self.triggered.connect(self._announce)

    def tick(self, key: str) -> None:
        self.by_key[key].setChecked(True)

    @Slot(QAction)
    def _announce(self, action: QAction) -> None:
        self.chosen.emit(action.data())
