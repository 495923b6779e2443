"""A seat's slider, under what its notch means: plies, rating, and whether time allows it."""

from math import ceil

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

from plyglass.explain.wording import compact, figure
from plyglass.play.seat import level
from plyglass.play.session import Session
from plyglass.search.ladder import rung
from plyglass.search.simulation import playouts_at
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Line, label, tip
from plyglass.ui.panel.perspective import Perspective

PLIES = "How many plies (single moves) ahead the computer looks"
PLAYOUTS = "How many games the computer plays out before it moves. Each notch doubles them."
DEPTH = "The depth at which the engine stops, as it counts depth itself."
RATING = (
    "The rating is measured between Plyglass’s own levels, from 0 at the lowest. "
    "It is not a human rating."
)
LATE = "time will stop it"
GAP = 6


def why_late(session: Session, side: int) -> str:
    """Why that seat's search will not reach its notch, or nothing."""
    seat = session.seats[side]
    game = session.game
    thoughts = (turn.thought for turn in reversed(session.turns[: session.ply]))
    last = next((each for each in thoughts if each and each.position.side == side), None)
    if last and last.report and last.report.stopped_by == "time":
        is_alike = (last.plan.algorithm, last.plan.depth) == (seat.algorithm, seat.depth)
        if is_alike and (last.seconds >= seat.seconds or session.clock):
            return "Time stopped its last search short of this notch."
    # The textbook searches are slower than the one that was timed, never faster.
    is_timed = (seat.algorithm == "montecarlo") == (game.algorithm == "montecarlo")
    if is_timed and not seat.words and (usual := rung(game, seat.depth).seconds) > seat.seconds:
        return (
            f"This notch needs about {figure(float(f'{usual:.2g}'))} s in the middle game, "
            f"and the time cap is {figure(seat.seconds)} s."
        )
    return ""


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
    depth_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._step = self._deepest = 1
        self._notes = [""]  # The fullest first.
        self.slider = JumpingSlider(Qt.Orientation.Horizontal)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(self._choose)
        self.level = label()
        self.note = Line("note")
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

    def show_side(self, side: int, perspective: Perspective) -> None:
        game = perspective.session.game
        seat = perspective.session.seats[side]
        self.setMaximumWidth(round(340 * theme.zoom()))
        self.level.setFont(theme.font(round(13 * theme.zoom()), bold=True))
        if seat.words:
            count = f"Depth {seat.depth}"
            meaning = DEPTH
        elif seat.algorithm == "montecarlo":
            playouts = playouts_at(seat.depth)
            meaning = PLAYOUTS
            count = f"{compact(playouts) if playouts > 9999 else figure(playouts)} playouts"
        else:
            count = perspective.depth(seat.depth)
            meaning = f"{PLIES}: {perspective.other_count(seat.depth)}."
        self._step = 2 if perspective.count_pairs and meaning not in (DEPTH, PLAYOUTS) else 1
        self._deepest = game.slider_plies
        with QSignalBlocker(self.slider):
            self.slider.setRange(1, ceil(game.slider_plies / self._step))
            self.slider.setValue(ceil(seat.depth / self._step))

        measured = rung(game, seat.depth)
        late = why_late(perspective.session, side)
        is_rated = seat.is_default_search(game) and measured.rating is not None
        rating = f"rated {figure(measured.rating or 0)}" if is_rated else ""
        name = "" if seat.words else level(game, seat.depth)
        choices = [(rating, name), (rating or name,)]
        if late:
            choices = [(rating, LATE), (LATE,), ("time stops it",)]
        self._notes = [" · ".join(filter(None, parts)) for parts in choices]
        self.level.setText(count)
        self.note.setStyleSheet(f"color: {theme.current().rival}" if late else "")
        self._fit_note()
        sentences = [late, meaning]
        if is_rated:
            sentences += [RATING, measured.note]
        explanation = " ".join(filter(None, sentences))
        self.setToolTip(tip(explanation))
        self.slider.setAccessibleName(f"{game.sides[side]}’s strength")
        self.slider.setAccessibleDescription(f"{count}, {self._notes[0]}. {explanation}")

    def _fit_note(self) -> None:
        room = self.width() - self.level.sizeHint().width() - GAP
        width = self.note.fontMetrics().horizontalAdvance
        self.note.setText(next((x for x in self._notes if width(x) <= room), self._notes[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_note()

    @Slot(int)
    def _choose(self, notch: int) -> None:
        self.depth_chosen.emit(min(notch * self._step, self._deepest))
