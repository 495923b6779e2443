"""The whole game as a tree of dots, with the line that is being followed picked out."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.play.tree_layout import Place, lay_out
from plyglass.ui.board.sketching import Wheel
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas, fill, pen

PITCH = 17
RADIUS = 5
PADDING = 3
FEWEST_LANES = 2
MOST_LANES = 6  # It asks for room for this many. The user drags to see the rest.
SIDE_COLOURS = {"Black": "#17181b", "White": "#f7f5ef"}


class Drag(NamedTuple):
    pressed_at: QPointF
    pan_before: QPointF


class VariationTree(Canvas):
    chosen = Signal(object)  # The turns that lead from the root to the one wanted.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Tree of variations")
        self.setAccessibleDescription("Up and Down change to the line above or below.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.places: dict[Turn, Place] = {}
        self.lanes = 1
        self._plies = 0
        self._parents: dict[Turn, Turn] = {}
        self._session: Session | None = None
        self._laid_out: object = None
        self._pan = QPointF()  # How far it has been dragged from the turn on show.
        self._drag: Drag | None = None
        self._wheel = Wheel()
        self._fills = False

    def show_game(self, session: Session) -> None:
        if (state := (session.root, session.changes.revision)) != self._laid_out:
            self._laid_out = state
            self.places = lay_out(session.root)
            self._parents = {child: turn for turn in self.places for child in turn.children}
            self.lanes = 1 + max(lane for _, lane in self.places.values())
            self._plies = max(ply for ply, _ in self.places.values())
        self._session = session
        self._pan = QPointF()
        self.fit_height(self._fills)
        self.update()

    def fit_height(self, fills: bool) -> None:
        """Beside the notation it `fills` its column. Above it, it takes only what it needs."""
        self._fills = fills
        least = self._height_for(FEWEST_LANES)
        most = self._height_for(MOST_LANES)
        self.setMinimumHeight(least)
        self.setMaximumHeight(self.window().maximumHeight() if fills else most)

    def _height_for(self, lanes: int) -> int:
        return round((min(self.lanes, lanes) * PITCH + 2 * PADDING) * theme.zoom())

    def _origin(self) -> QPointF:
        """Where the root lies: the turn on show is in the middle, unless that leaves a gap."""
        assert self._session
        ply, lane = self.places.get(self._session.line.turn, (0, 0))
        x = _offset(self.box.width(), self._plies, ply, self._pan.x())
        return QPointF(x, _offset(self.box.height(), self.lanes - 1, lane, self._pan.y()))

    def point_of(self, turn: Turn) -> QPointF:
        return self._origin() + QPointF(*self.places[turn]) * PITCH

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not (session := self._session):
            return
        fill(painter, self.box, colours.well, 6)
        origin = self._origin()
        followed = {session.root, *session.turns}
        first = int(-origin.x() / PITCH) - 1
        plies = range(first, first + int(self.box.width() / PITCH) + 4)
        points = {
            turn: origin + QPointF(*place) * PITCH
            for turn, place in self.places.items()
            if place[0] in plies
        }
        for turn, end in sorted(points.items(), key=lambda pair: pair[0] in followed):
            if (parent := self._parents.get(turn)) in points:
                start = points[parent]
                bend = QPointF(start.x(), max(start.y(), end.y() - PITCH))
                painter.setPen(
                    pen(colours.accent, 2) if turn in followed else pen(colours.muted, 1)
                )
                painter.drawPolyline([start, bend, end])
        for turn, at in points.items():
            if -PITCH < at.y() < self.box.height() + PITCH:
                self._draw_turn(painter, colours, session, turn, at)
        if self.hasFocus():
            painter.setPen(pen(colours.accent, 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.box.adjusted(1, 1, -1, -1), 6, 6)

    def _draw_turn(
        self, painter: QPainter, colours: theme.Theme, session: Session, turn: Turn, at: QPointF
    ) -> None:
        if turn is session.line.turn:
            fill(painter, QRectF(at.x() - 8.5, at.y() - 8.5, 17, 17), colours.accent, 8.5)
        painter.setPen(pen(colours.muted, 1))
        if not turn.move:
            painter.setBrush(QColor(colours.muted))
            painter.drawRect(QRectF(at.x() - 3.5, at.y() - 3.5, 7, 7))
            return
        side = 1 - turn.position.side
        by_order = list(SIDE_COLOURS.values())[side]  # For sides with other names, such as X and O.
        painter.setBrush(QColor(SIDE_COLOURS.get(session.game.sides[side], by_order)))
        painter.drawEllipse(at, RADIUS, RADIUS)
        if turn.grade or turn.comment or turn.markup:
            ink = colours.rival if turn.grade else colours.accent
            fill(painter, QRectF(at.x() - 2, at.y() - 2, 4, 4), ink, 2)

    def _turn_at(self, at: QPointF) -> Turn | None:
        place = ((at - self._origin()) / PITCH).toPoint().toTuple()
        return next((turn for turn, each in self.places.items() if each == place), None)

    def _path(self, turn: Turn) -> list[Turn]:
        path = []
        while turn in self._parents:
            path.append(turn)
            turn = self._parents[turn]
        return path[::-1]

    def explain(self, at: QPointF) -> str:
        if not (turn := self._turn_at(at)):
            return "Every line of the game. Click a move to go there, or drag to see more."
        return f"{turn.label} {turn.comment[:200]}" if turn in self._parents else "The start"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag = Drag(self.at(event), self._pan)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._drag:
            return
        moved = self.at(event) - self._drag.pressed_at
        has_begun = self._pan != self._drag.pan_before
        if has_begun or moved.manhattanLength() >= QApplication.startDragDistance():
            self._pan = self._drag.pan_before + moved
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._drag is not None and self._drag.pan_before == self._pan
        self._drag = None
        if is_click and (turn := self._turn_at(self.at(event))):
            self.chosen.emit(self._path(turn))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._session and (steps := self._wheel.steps(event)):
            self.chosen.emit(list(self._session.turns[: max(0, self._session.ply + steps)]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if not self._session or event.key() not in steps:
            event.ignore()
            return
        here = self._session.line.turn
        column = [turn for turn, (ply, _) in self.places.items() if ply == self._session.ply]
        column.sort(key=self.places.__getitem__)
        if here in column and 0 <= (index := column.index(here) + steps[event.key()]) < len(column):
            self.chosen.emit(self._path(column[index]))


def _offset(room: float, last: int, shown: int, pan: float) -> float:
    """Along one axis, the place of dot 0 that centres dot `shown` and leaves no gap at an end."""
    inset = PADDING + PITCH / 2
    least = min(inset, room - inset - last * PITCH)
    centred = min(inset, max(least, room / 2 - shown * PITCH))
    return min(inset, max(least, centred + pan))
