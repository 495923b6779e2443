"""Shows a picture of a position, and animates the step to the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, QVariantAnimation, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from plyglass.explain.solved_moves import SolvedMoves
from plyglass.games.picture import Gesture, Picture, Piece
from plyglass.play.markup import Markup
from plyglass.ui.board import extras, marks, motion, surfaces
from plyglass.ui.board.items import (
    CHOOSER,
    FRAME,
    HELD,
    OVERLAY,
    PIECE,
    SURFACE,
    UNDERLAY,
    Drawing,
    PieceItem,
)
from plyglass.ui.board.layout import Layout
from plyglass.ui.board.pieces import CHESSMEN
from plyglass.ui.board.shading import Shading, paint_shading
from plyglass.ui.board.signs import paint_markup
from plyglass.ui.board.spotlight import Spotlight, paint_heat, paint_lit_cells, paint_spotlight

DEAD = 0.45  # The opacity of a piece that is counted as captured.


@dataclass(frozen=True)
class Marks:
    last_move: Gesture | None = None
    selected: tuple[str, ...] = ()
    movable: frozenset[str] = frozenset()
    destinations: frozenset[str] = frozenset()
    far_ends: frozenset[str] = frozenset()
    choices: Mapping[str, Piece] = field(default_factory=dict)
    verdicts: SolvedMoves = field(default_factory=dict)
    shading: Shading = field(default_factory=Shading)
    cursor: str | None = None
    line: Sequence[tuple[int, Gesture]] = ()
    spotlight: Spotlight = field(default_factory=Spotlight)
    markup: Markup = ()
    can_pass: bool = False  # It is the only move, and a click makes it.


class BoardScene(QGraphicsScene):
    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.picture = picture
        self.marks = Marks()
        self.shows_numbers = True
        self.pieces: dict[str, PieceItem] = {}
        self._fixtures: list[Drawing] = []
        self._layers: list[Drawing] = []
        self._extras: list[PieceItem] = []  # Ghosts, and pieces on their way off the board.
        self._motions: list[motion.Motion] = []
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.valueChanged.connect(self._advance)
        self.animation.finished.connect(self.settle)
        self._lay_out(Layout(picture.board, turned=False))
        self.settle()

    @property
    def is_moving(self) -> bool:
        return bool(self._motions)

    def areas(self) -> Mapping[str, QRectF]:
        """What can be clicked now: the chooser's pieces while it is open, or else the board."""
        if self.marks.choices:
            return extras.choice_areas(self.layout, self.marks.selected[-1], self.marks.choices)
        return self.layout.targets

    def show_picture(self, picture: Picture, turned: bool) -> None:
        self.picture = picture
        if self.layout != (layout := Layout(picture.board, turned)):
            self._lay_out(layout)
        self.settle()

    def show_marks(self, new: Marks) -> None:
        if new != self.marks:
            for cell in (new.shading.dead ^ self.marks.shading.dead) & self.pieces.keys():
                self.pieces[cell].setOpacity(DEAD if cell in new.shading.dead else 1)
            self.marks = new
            self._redraw_marks()

    def show_numbers(self, wanted: bool) -> None:
        if wanted != self.shows_numbers:
            self.shows_numbers = wanted
            self._redraw_marks()

    def redraw(self) -> None:
        for item in self._fixtures:
            item.update()

    @Slot()
    def settle(self) -> None:
        """End any animation, drag or ghost: put every piece where the picture has it."""
        self.animation.stop()
        self._motions = []
        for item in self._extras:
            self.removeItem(item)
        self._extras = []
        for cell, item in list(self.pieces.items()):
            if self.picture.pieces.get(cell) != item.piece:
                self.removeItem(self.pieces.pop(cell))
        for cell, piece in self.picture.pieces.items():
            item = self.pieces[cell] = self.pieces.get(cell) or self._add(piece, cell)
            item.setPos(self.layout.centres[cell])
            item.setScale(1)
            item.resetTransform()
            item.setOpacity(DEAD if cell in self.marks.shading.dead else 1)
            item.setZValue(PIECE)
        self._redraw_marks()

    def animate(self, picture: Picture, gesture: Gesture, hops_made: int = 0) -> None:
        """Play one move, from the picture on show to this one."""
        self.settle()
        before = self.picture.pieces
        self.picture = picture
        route = [self.layout.centres[cell] for cell in gesture.route]
        leaving = {cell for cell, piece in before.items() if picture.pieces.get(cell) != piece}
        arriving = {cell for cell, piece in picture.pieces.items() if before.get(cell) != piece}
        # A piece that was dropped on its last cell only settles there.
        ahead = route[hops_made:] if len(route) > hops_made + 1 else route[-1:] * 2
        escort = [self.layout.centres[cell] for cell in gesture.escort]
        for cells, points in ((gesture.route, ahead), (gesture.escort, escort)):
            if cells:
                self._motions.append(motion.travel(self.pieces[cells[0]], points))
                leaving.discard(cells[0])
                arriving.discard(cells[-1])
        flipped = {cell for cell in leaving & arriving if before[cell].shape == "reversible"}
        self._motions += [self._flip(cell, gesture.touched[0]) for cell in flipped]
        self._motions += [self._arrival(cell, 4 if flipped else 1) for cell in arriving - flipped]
        self._motions += [motion.vanish(self.pieces[cell], ahead) for cell in leaving - flipped]
        duration = max(1, len(ahead) - 1) * motion.HOP_MILLISECONDS
        if flipped or self.layout.board.upright:
            duration = motion.FLIP_MILLISECONDS if flipped else motion.DROP_MILLISECONDS
        self.animation.setDuration(duration)
        self._redraw_marks()
        self._advance(0.0)
        self.animation.start()

    def _flip(self, cell: str, played: str) -> motion.Motion:
        self._extras.append(back := self._add(self.picture.pieces[cell], cell))
        away = self.layout.centres[cell] - self.layout.centres[played]
        return motion.turn_over(self.pieces[cell], back, away)

    def _arrival(self, cell: str, haste: float) -> motion.Motion:
        piece = self.picture.pieces[cell]
        centre = self.layout.centres[cell]
        item = self._add(piece, cell)
        self._extras.append(item)
        if self.layout.board.upright:
            return motion.drop(item, self.layout.above(cell), centre)
        return motion.appear(item, haste)

    def foresee(self, gesture: Gesture, after: Picture) -> None:
        """Hint at a move: a ghost where a piece would land, and faded pieces that would go.

        A piece that would be flipped shows a spot of its other face.
        """
        for cell, item in self.pieces.items():
            goes = after.pieces.get(cell) != item.piece and cell not in gesture.route[:1]
            if goes and item.piece.shape != "reversible":
                item.setOpacity(0.35)
        for cell, piece in after.pieces.items():
            if self.picture.pieces.get(cell) != piece:
                self._extras.append(ghost := self._add(piece, cell))
                if piece.shape == "reversible" and cell in self.pieces:
                    ghost.setScale(0.36)
                else:
                    ghost.setOpacity(0.45)
                if self.layout.board.upright:
                    self._extras.append(waiting := self._add(piece, cell))
                    waiting.setPos(self.layout.above(cell))

    def hold(self, cell: str, at: QPointF) -> None:
        self.pieces[cell].setZValue(HELD)
        self.pieces[cell].setPos(at)

    def walk(self, cells: Sequence[str]) -> None:
        """Stand the piece on the last of these cells, and fade those that it has jumped."""
        points = [self.layout.centres[cell] for cell in cells]
        self.hold(cells[0], points[-1])
        jumped = [(start + end) / 2 for start, end in pairwise(points)]
        for item in self.pieces.values():
            if item.pos() in jumped:
                item.setOpacity(0.35)

    def _add(self, piece: Piece, cell: str) -> PieceItem:
        item = PieceItem(piece)
        item.setPos(self.layout.centres[cell])
        self.addItem(item)
        return item

    def _lay_out(self, layout: Layout) -> None:
        for item in self._fixtures:
            self.removeItem(item)
        self.layout = layout
        self.marks = Marks()
        bounds = layout.bounds
        self._layers = [
            Drawing(bounds, self._paint_underlay, UNDERLAY),
            Drawing(bounds, self._paint_overlay, OVERLAY),
            Drawing(bounds, self._paint_chooser, CHOOSER),
        ]
        back = Drawing(bounds, partial(surfaces.paint_surface, layout=layout), SURFACE)
        self._fixtures = [back, *self._layers]
        if layout.board.upright:
            self._fixtures.append(
                Drawing(bounds, partial(surfaces.paint_frame, layout=layout), FRAME)
            )
        for item in self._fixtures:
            self.addItem(item)
        self.setSceneRect(bounds)

    def _redraw_marks(self) -> None:
        for layer in self._layers:
            layer.update()

    def _paint_underlay(self, painter: QPainter) -> None:
        layout = self.layout
        paint_heat(painter, layout, self.marks.spotlight.heat)
        if self.marks.last_move:
            marks.paint_trail(painter, layout, self.marks.last_move)
        if not self.is_moving:
            paint_lit_cells(painter, layout, self.marks.spotlight.lit)
            marks.paint_glow(painter, layout, self._alerts())
        marks.paint_selected(painter, layout, self.marks.selected)
        if layout.board.has_tray:
            extras.paint_tray(painter, layout, self.picture.captured)
        if layout.board.has_scoreboard:
            extras.paint_scoreboard(painter, layout, self.picture, self.marks.can_pass)

    def _paint_overlay(self, painter: QPainter) -> None:
        layout = self.layout
        shown = self.marks
        # On a Go stone, the ring of the last move would clash with a mark.
        marked = {sign.cells for sign in shown.markup if not sign.colour}
        if shown.last_move and shown.last_move.touched not in marked:
            marks.paint_last_move(painter, layout, shown.last_move)
        if not self.is_moving:
            self._paint_offers(painter)
        if layout.board.numbered and self.shows_numbers:
            surfaces.paint_cell_names(painter, layout, pale=shown.spotlight.heat)

    def _alerts(self) -> tuple[str, ...]:
        """A piece part-way through its move has left its square, and the alert with it."""
        return () if len(self.marks.selected) > 1 else self.picture.alerts

    def _paint_offers(self, painter: QPainter) -> None:
        layout = self.layout
        shown = self.marks
        pieces = self.picture.pieces
        # In a check, or where a capture is forced, it is news which pieces can move.
        is_news = layout.board.marks_movable or self.picture.alerts
        movable = shown.movable if is_news else frozenset()
        tall = {cell for cell in movable if cell in pieces and pieces[cell].shape in CHESSMEN}
        paint_shading(painter, layout, shown.shading, pieces)
        marks.paint_underlines(painter, layout, tall)
        marks.paint_movable(painter, layout, movable - tall)
        marks.paint_movable(painter, layout, shown.destinations.intersection(pieces))
        marks.paint_destinations(painter, layout, shown.destinations.difference(pieces))
        marks.paint_far_ends(painter, layout, shown.far_ends)
        marks.paint_alerts(painter, layout, self._alerts())
        paint_markup(painter, layout, shown.markup, pieces)
        marks.paint_line(painter, layout, shown.line)
        marks.paint_verdicts(painter, layout, shown.verdicts)
        paint_spotlight(painter, layout, shown.spotlight)
        if self.picture.winning_line:
            marks.paint_winning_line(painter, layout, self.picture.winning_line)

    def _paint_chooser(self, painter: QPainter) -> None:
        shown = self.marks
        if shown.choices:
            extras.paint_chooser(painter, self.layout, shown.selected[-1], shown.choices)
        if area := self.areas().get(shown.cursor or ""):
            marks.paint_cursor(painter, self.layout, area)

    @Slot(object)
    def _advance(self, moment: float) -> None:
        for show in self._motions:
            show(moment)
