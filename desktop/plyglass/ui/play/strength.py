"""A seat's slider, under a caption that says what its notch means."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionSlider,
    QVBoxLayout,
    QWidget,
)

from plyglass.games.game import Game
from plyglass.play.seat import Seat
from plyglass.search.ladder import notches
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Line, label, tip
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.play.strength_caption import caption_for

GAP = 6


def stops(game: Game[Any], seat: Seat, counts_pairs: bool) -> list[Seat]:
    """The seat at each place of its slider: on the game's ladder, or else one a ply."""
    if seat.is_default_search(game):
        return [seat.at_notch(game, notch) for notch in notches(game)]
    step = 2 if counts_pairs and not seat.words and seat.algorithm != "montecarlo" else 1
    return [seat.at_depth(game, depth) for depth in range(step, game.slider_plies + step, step)]


def place_among(seats: list[Seat], seat: Seat) -> int:
    """From 1. A depth that lies between two places is shown at the lower one."""
    if seat in seats:
        return 1 + seats.index(seat)
    # A style that leaves something out makes its notch weaker than its depth suggests.
    whole = ((at, each) for at, each in enumerate(seats, 1) if not each.style or each.uses_network)
    return max((at for at, each in whole if each.depth <= seat.depth), default=1)


class JumpingSlider(QSlider):
    """A click on the track brings the handle there, where Qt would move it by one notch."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        option = QStyleOptionSlider()
        at = event.position().toPoint()
        self.initStyleOption(option)
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, self
        )
        if event.button() != Qt.MouseButton.LeftButton or handle.contains(at):
            super().mousePressEvent(event)
            return
        along = at.x() - handle.width() // 2
        span = self.width() - handle.width()
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span))


class Strength(QWidget):
    chosen = Signal(object)  # The seat, at the place to which the slider was moved.

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[Seat] = []
        self._notes = [""]  # The fullest first.
        self._shown: tuple[int, Perspective] | None = None
        self._has_own_line = False
        self.slider = JumpingSlider(Qt.Orientation.Horizontal)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(self._choose)
        self.level = label()
        self.note = Line("note")
        self.words = label("note")
        self.words.setWordWrap(True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        # The words must not move the slider under the hand that drags it.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        words = QHBoxLayout()
        column = QVBoxLayout(self)
        words.setSpacing(GAP)
        words.addWidget(self.level)
        words.addWidget(self.note, 1)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(words)
        column.addWidget(self.slider)
        column.addWidget(self.words)
        self.words.hide()

    def give_words_a_line(self, has_own_line: bool) -> None:
        """A seat's card is too narrow for the words to stand beside the count."""
        if has_own_line != self._has_own_line:
            self._has_own_line = has_own_line
            if self._shown:
                self.show_side(*self._shown)

    def show_side(self, side: int, perspective: Perspective) -> None:
        self._shown = side, perspective
        game = perspective.session.game
        seat = perspective.session.seats[side]
        self.setMaximumWidth(round(380 * theme.zoom()))
        self.level.setFont(theme.font(round(13 * theme.zoom()), bold=True))
        self._stops = stops(game, seat, perspective.count_pairs)
        with QSignalBlocker(self.slider):
            self.slider.setRange(1, len(self._stops))
            self.slider.setValue(place_among(self._stops, seat))

        caption = caption_for(side, perspective, self._has_own_line)
        self._notes = caption.notes
        self.level.setText(caption.count)
        self.note.setStyleSheet(f"color: {theme.current().rival}" if caption.is_late else "")
        self._fit_note()
        self.words.setText(caption.words)
        self.words.ensurePolished()
        self.words.setFixedHeight(2 * self.words.fontMetrics().lineSpacing())
        self.words.setVisible(self._has_own_line and any(stop.style for stop in self._stops))
        self.setToolTip(tip(caption.explanation))
        self.slider.setAccessibleName(f"{game.sides[side]}’s strength")
        said = [caption.count, caption.words if self._has_own_line else "", caption.notes[0]]
        self.slider.setAccessibleDescription(
            f"{', '.join(filter(None, said))}. {caption.explanation}"
        )

    def _fit_note(self) -> None:
        room = self.width() - self.level.sizeHint().width() - GAP
        width = self.note.fontMetrics().horizontalAdvance
        self.note.setText(next((x for x in self._notes if width(x) <= room), self._notes[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_note()

    @Slot(int)
    def _choose(self, number: int) -> None:
        self.chosen.emit(self._stops[number - 1])
