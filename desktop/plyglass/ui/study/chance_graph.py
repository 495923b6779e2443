"""The winning chance through a reviewed game, with a sign on each marked move."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPolygonF

from plyglass.explain.chance import winning_chance
from plyglass.play.session import Session
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import RIGHT, Canvas, fill, pen, write

HEIGHT, COMPACT_HEIGHT, INSET, NAMES = 72, 44, 7, 46
RADII = {"?!": 2.6, "?": 3.2, "??": 4.6}


@dataclass(frozen=True)
class Point:
    chance: float  # The first player's.
    grade: str = ""


class ChanceGraph(Canvas):
    chosen = Signal(int)  # A ply.
    mistake_wanted = Signal(int)  # The next one, 1, or the one before, −1.

    def __init__(self) -> None:
        super().__init__()
        self.fix_height(HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Graph of the winning chance")
        self.points: dict[int, Point] = {}  # By ply.
        self._session: Session | None = None
        self._ply = self._length = 0

    def show_game(self, session: Session) -> None:
        self.points = {}
        for ply, turn in enumerate(session.turns, start=1):
            if found := turn.judgement:
                if ply - 1 not in self.points:
                    self.points[ply - 1] = Point(winning_chance(found.position, found.best, 0))
                chance = winning_chance(found.position, found.played, 0)
                self.points[ply] = Point(chance, found.grade)
        self._session, self._ply, self._length = session, session.ply, len(session.turns)
        self.setAccessibleDescription(self._describe(self._ply))
        self.update()

    def point_of(self, ply: int, chance: float = 0.5) -> QPointF:
        plot = self.box.adjusted(NAMES + INSET, INSET, -INSET, -INSET)
        x = plot.left() + plot.width() * ply / max(1, self._length)
        return QPointF(x, plot.bottom() - chance * plot.height())

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self._session or not self.points:
            return
        well = self.box.adjusted(NAMES, 0.75, -0.75, -0.75)
        fill(painter, well, colours.well, 6)
        if self.hasFocus():
            painter.setPen(pen(colours.accent, 1.5))
            painter.drawRoundedRect(well, 6, 6)
        first, second = self._session.game.sides
        for text, chance in ((first, 1), ("Even", 0.5), (second, 0)):
            box = QRectF(0, self.point_of(0, chance).y() - 7, NAMES - 6, 14)
            write(painter, box, text, colours.muted, theme.font(10), RIGHT)
        painter.setPen(pen(colours.line, 1))
        painter.drawLine(self.point_of(0), self.point_of(self._length))
        places = {ply: self.point_of(ply, point.chance) for ply, point in self.points.items()}
        area = [self.point_of(min(places)), *places.values(), self.point_of(max(places))]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(colours.accent, 0.18))
        painter.drawPolygon(QPolygonF(area))
        painter.setPen(pen(colours.muted, 1))
        painter.drawLine(self.point_of(self._ply, 1), self.point_of(self._ply, 0))
        painter.setPen(pen(colours.accent, 1.8))
        painter.drawPolyline(list(places.values()))
        painter.setPen(pen(colours.rival, 1.3))
        for ply, point in self.points.items():
            if point.grade:
                painter.setBrush(QColor(colours.well if point.grade == "?!" else colours.rival))
                painter.drawEllipse(places[ply], RADII[point.grade], RADII[point.grade])

    def _ply_at(self, at: QPointF) -> int:
        """A click on a marked move's sign means that move, however close its neighbours are."""

        def distance(ply: int) -> float:
            point = self.points.get(ply, Point(0.5))
            gap = self.point_of(ply, point.chance) - at
            is_on_sign = point.grade and gap.manhattanLength() <= 2 * RADII[point.grade]
            return abs(gap.x()) - (self.box.width() if is_on_sign else 0)

        return min(range(self._length + 1), key=distance)

    def _describe(self, ply: int) -> str:
        session = self._session
        if not session or ply not in self.points or ply > len(session.turns):
            return ""
        when = (
            f"After {session.line.move_label(ply - 1)} {session.line.turn_at(ply).label}"
            if ply
            else ""
        )
        chance, (first, second) = round(100 * self.points[ply].chance), session.game.sides
        return (
            f"{when or 'At the start'}, the winning chance is {chance}% for {first} "
            f"and {100 - chance}% for {second}."
        )

    def explain(self, at: QPointF) -> str:
        return self._describe(self._ply_at(at))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self._ply_at(self.at(event)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plies: dict[int, int] = {
            Qt.Key.Key_Left: max(0, self._ply - 1),
            Qt.Key.Key_Right: min(self._length, self._ply + 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self._length,
        }
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in plies:
            self.chosen.emit(plies[event.key()])
        elif event.key() in steps:
            self.mistake_wanted.emit(steps[event.key()])
        else:
            super().keyPressEvent(event)
