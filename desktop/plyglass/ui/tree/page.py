"""The page that shows a walkthrough: a lesson's words, a picture, and the transport bar."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from plyglass.lab.walkthroughs.walkthrough import Choice, Notice, Slide, Walkthrough
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import action
from plyglass.ui.tree.bars import SIDE_WIDTH
from plyglass.ui.tree.lesson_card import LessonCard
from plyglass.ui.tree.slides_pdf import EXPORT_STEPS, ask_to_export_steps
from plyglass.ui.tree.transport import TransportBar


def framed(picture: QWidget) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    inside = QVBoxLayout(frame)
    inside.setContentsMargins(0, 0, 0, 0)
    inside.addWidget(picture)
    return frame


class WalkthroughPage(QWidget):
    """A subclass lays out its own controls and cards, and fills them in `show_slide`."""

    def __init__(self) -> None:
        super().__init__()
        self.walkthrough: Walkthrough = Notice("")
        self.introduction = Slide()
        self.lesson_card = LessonCard()
        self.transport = TransportBar()
        self.export_steps = action(self, EXPORT_STEPS, self._export_steps)
        self.side: QWidget | None = None

    def lay_out(self, bar: QWidget, middle: QWidget, side: QWidget | None = None) -> None:
        left = QVBoxLayout()
        left.addWidget(self.lesson_card)
        left.addWidget(bar)
        left.addWidget(middle, 1)
        left.addWidget(self.transport)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(8)
        whole.addLayout(left, 1)
        self.side = side
        if side:
            whole.addWidget(side)

    def show_slide(self, slide: Slide) -> None:
        raise NotImplementedError

    def choices(self) -> list[list[Choice]]:
        """Those of the page's controls that a presentation offers in its menu."""
        return []

    def introduce(self, title: str = "", words: str = "") -> None:
        self.introduction = Slide(title, words)
        self.lesson_card.tell(title, words)
        if not isinstance(self.walkthrough, Notice):
            self.walkthrough.introduction = self.introduction

    def show_walkthrough(self, walkthrough: Walkthrough) -> None:
        self.walkthrough = walkthrough
        walkthrough.on_change = self.refresh
        walkthrough.choices = self.choices
        if not isinstance(walkthrough, Notice):  # No lesson's words may hide a fault.
            walkthrough.introduction = self.introduction
        self.transport.follow(walkthrough)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        if self.side:
            self.side.setFixedWidth(round(SIDE_WIDTH * theme.zoom()))
        self.export_steps.setEnabled(not isinstance(self.walkthrough, Notice))
        self.transport.refresh()
        self.show_slide(self.walkthrough.slide)

    @Slot(object)
    def pick(self, part: object) -> None:
        self.walkthrough.pick(part)

    @Slot()
    def _export_steps(self) -> None:
        ask_to_export_steps(self, self.walkthrough)

    def hideEvent(self, event: QHideEvent) -> None:
        self.transport.halt()
