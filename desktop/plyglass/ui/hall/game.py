"""A game on a slide: the view's own board, which can still be played, and the search's verdict."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from plyglass.ui.common import theme
from plyglass.ui.common.fitting import fit_words
from plyglass.ui.common.widgets import RIGHT, Canvas, fill, write
from plyglass.ui.tree.display import Display

WIDTH = 480  # Of the scoreboard, in its own units.
ASIDE_WIDTH = 520


class SideState(NamedTuple):
    name: str
    state: str
    is_to_move: bool


class Verdict(NamedTuple):
    source: str = ""
    score: str = ""
    words: str = ""
    line: str = ""
    effort: str = ""


@dataclass(frozen=True)
class LiveBoard:
    widgets: tuple[QWidget, ...]  # The board, and whatever stands below it.
    sides: tuple[SideState, SideState]  # The top one first.
    verdict: Verdict


class Scoreboard(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.sides: tuple[SideState, ...] = ()
        self.verdict = Verdict()
        self.setAccessibleName("The search")

    def show_figures(self, sides: tuple[SideState, ...], verdict: Verdict) -> None:
        if (sides, verdict) != (self.sides, self.verdict):
            self.sides = sides
            self.verdict = verdict
            self.setAccessibleDescription(". ".join(filter(None, verdict)))
            self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        scale = self.box.width() / WIDTH
        painter.scale(scale, scale)
        for top, (name, state, is_to_move) in zip(
            (4, self.box.height() / scale - 56), self.sides, strict=False
        ):
            box = QRectF(0, top, WIDTH, 52)
            fill(painter, box, colours.wash if is_to_move else colours.well, 10)
            box.adjust(16, 0, -16, 0)
            write(painter, box, state, colours.accent, theme.figures(24, bold=True), RIGHT)
            box.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(state) - 12, 0)
            write(painter, box, name, colours.text, theme.font(26, bold=True))
        top = max(60, round(self.box.height() / scale / 2) - 196)
        verdict = self.verdict
        for words, height, pixels, ink in (
            (verdict.source, 34, 22, colours.muted),
            (verdict.score, 100, 76, colours.text),
            (verdict.words, 80, 30, colours.text),
            (verdict.line, 104, 26, colours.accent),
            (verdict.effort, 68, 22, colours.muted),
        ):
            area = QRect(16, top, WIDTH - 32, height)
            fitted, font = fit_words(words, area, pixels, 20)
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(area, Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap, fitted)
            top += height


def _replace(old: QWidget, new: QWidget) -> None:
    if (home := old.parentWidget()) and (layout := home.layout()):
        layout.replaceWidget(old, new)


class GameDisplay(Display[LiveBoard]):
    """It borrows the view's widgets, and placeholders keep their places meanwhile."""

    words_height = 104

    def __init__(self) -> None:
        super().__init__()
        self.scoreboard = Scoreboard()
        self._placeholders: dict[QWidget, QWidget] = {}
        self._holder = QWidget()
        self._column = QVBoxLayout(self._holder)
        self._column.setContentsMargins(12, 0, 12, 4)
        self.arrange(self._holder, self.scoreboard, ASIDE_WIDTH)

    def take(self, picture: LiveBoard) -> None:
        if not self._placeholders:
            self._borrow(picture.widgets)
        self.scoreboard.show_figures(picture.sides, picture.verdict)

    def _borrow(self, widgets: tuple[QWidget, ...]) -> None:
        for index, widget in enumerate(widgets):
            is_hidden = widget.isHidden()
            self._placeholders[widget] = QWidget()
            _replace(widget, self._placeholders[widget])
            self._column.addWidget(widget, 1 if index == 0 else 0)
            widget.setHidden(is_hidden)
        self._holder.setFocusProxy(widgets[0])

    def put_away(self) -> None:
        super().put_away()
        self._holder.setFocusProxy(self.scoreboard)
        for widget, placeholder in self._placeholders.items():
            is_hidden = widget.isHidden()
            _replace(placeholder, widget)
            placeholder.hide()
            placeholder.deleteLater()
            widget.setHidden(is_hidden)
        self._placeholders.clear()
