"""The board widget: mouse and keyboard go in, whole moves come out."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal, Slot
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsView

from plyglass.errors import InputError
from plyglass.explain.solved_moves import SolvedMoves, by_cell
from plyglass.games.own.picked import is_own
from plyglass.games.picture import PASS, Gesture
from plyglass.games.position import Position
from plyglass.play.premoves import PremoveSelector
from plyglass.play.selector import Selector
from plyglass.ui.board.accessible import BoardInterface
from plyglass.ui.board.layout import Layout, area_at, neighbour
from plyglass.ui.board.premove_mark import PremoveMark
from plyglass.ui.board.scene import BoardScene, Marks
from plyglass.ui.board.shading import Shading
from plyglass.ui.board.sketching import Sketch, Wheel
from plyglass.ui.board.spotlight import Spotlight

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
LONGEST_TYPED_MOVE = 60
KEYS = (
    "Left and Right step through the moves. Up, Down or Enter brings up a cursor: the arrows move "
    "it, Enter picks, and Escape puts it away. Or type a move and press Enter."
)


class BoardView(QGraphicsView):
    move_entered = Signal(str)
    premove_entered = Signal(object)  # With its gesture, or with None to cancel it.
    refused = Signal(str)
    poked = Signal(str)  # A click, or with no target a key, when no human may move.
    entry_changed = Signal()
    preview_ended = Signal()
    stepped = Signal(int)  # By the wheel: so many plies forwards.

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.board = BoardScene(position.game.display.picture(position), self)
        self.position = position
        self.selector: Selector | None = None
        self.typed = ""
        self._premove: Gesture | None = None
        self._preview: Position | None = None
        self._spotlight: Spotlight | None = None
        self._line: Sequence[tuple[int, Gesture]] = ()
        self._verdicts: SolvedMoves = {}
        self._shading = Shading()
        self._cursor: str | None = None
        self._hovered: str | None = None
        self._pressed: tuple[QPoint, str | None] | None = None
        self._dragged: str | None = None
        self._held_at = QPointF()
        self._hops_made = 0
        self._wheel = Wheel()
        self.premove_mark = PremoveMark(self.board)
        self.sketch = Sketch(self, self.board)
        self._interface = BoardInterface(self, self.board, self._click, self._aim)
        self._interface.sides = position.game.sides
        self.sketch.changed.connect(self._mark)
        self.setScene(self.board)
        self.board.animation.finished.connect(self._hover_again)
        self.setAccessibleName("Board")
        self.setAccessibleDescription(KEYS)
        self.setMouseTracking(True)
        self.setMinimumSize(260, 260)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_position(self, position: Position, turned: bool, accepts_moves: bool) -> None:
        is_new = position is not self.position
        is_reply = accepts_moves and self._is_premoving and position.follows(self.position)
        if is_new or turned != self.board.layout.turned:
            picture = position.game.display.picture(position)
            gesture = position.last_gesture()
            same_view = Layout(picture.board, turned) == self.board.layout and not self._preview
            if gesture and same_view and position.follows(self.position):
                self.board.animate(picture, gesture, self._hops_made)
            else:
                self.board.show_picture(picture, turned)
                self._fit()
            self.position = position
            self._preview = None
            self._verdicts = {}
            self._shading = Shading()
            self._interface.sides = position.game.sides
            self.preview_ended.emit()
        if is_reply:
            self._carry_entry_over(Selector(position))
        elif is_new or accepts_moves != self._takes_moves:
            self.selector = Selector(position) if accepts_moves else None
            self._forget_entry()
        if is_new and position.result:
            self._cursor = None
        self._mark()

    def show_premove(self, premove: Gesture | None, is_allowed: bool) -> None:
        """While premoves are allowed, the side that is not to move can pick up its pieces."""
        self._premove = premove
        if is_allowed and not self.selector:
            selector = PremoveSelector(self.position)
            self.selector = selector if selector.candidates() else None
        elif not is_allowed and self._is_premoving:
            self.selector = None
            self._forget_entry()
        self._mark()

    @property
    def _is_premoving(self) -> bool:
        return isinstance(self.selector, PremoveSelector)

    @property
    def _takes_moves(self) -> bool:
        return bool(self.selector) and not self._is_premoving

    def _carry_entry_over(self, selector: Selector) -> None:
        """A piece that was picked up for a premove stays in hand when the reply comes."""
        clicks = self.selector.clicks if self.selector else ()
        self.selector = selector
        for target in clicks:
            if target in selector.next_targets() and not selector.completed_by(target):
                selector.click(target)
        if selector.clicks != clicks:
            self._forget_entry()
        self._hover_again()

    def show_line(self, line: Sequence[tuple[int, Gesture]]) -> None:
        self._line = line
        self._mark()

    def show_verdicts(self, verdicts: SolvedMoves) -> None:
        self._verdicts = verdicts
        self._mark()

    def show_shading(self, shading: Shading) -> None:
        self._shading = shading
        self._mark()

    def preview(
        self,
        position: Position | None,
        spotlight: Spotlight | None = None,
        is_animated: bool = False,
    ) -> None:
        """Show another position for a moment, or with None the real one again.

        An animated position must come one move after the one on show.
        """
        if position is self._preview and spotlight == self._spotlight:
            return
        self._preview = position
        self._spotlight = spotlight
        shown = position or self.position
        picture = shown.game.display.picture(shown)
        if is_animated and (gesture := shown.last_gesture()):
            self.board.animate(picture, gesture)
        else:
            self.board.show_picture(picture, self.board.layout.turned)
        self._place_walker()
        self._mark()
        if not position:
            self.preview_ended.emit()

    @property
    def has_cursor(self) -> bool:
        return self._cursor is not None

    @property
    def _must_pass(self) -> bool:
        """Then the whole board is one button. It waits for a click, so that Undo can go past."""
        is_announced = self.board.layout.board.has_scoreboard
        return is_announced and bool(self.selector and self.selector.next_targets() == {PASS})

    def point_of(self, target: str) -> QPoint:
        return self.mapFromScene(self.board.areas()[target].center())

    @Slot()
    def _mark(self) -> None:
        self.premove_mark.show(None if self._preview else self._premove)
        if self._preview and self._spotlight:
            last_move = self._preview.last_gesture() if self._spotlight.lit else None
            self.board.show_marks(Marks(last_move, spotlight=self._spotlight))
            return
        if self._preview:
            self.board.show_marks(Marks(self._preview.last_gesture()))
            return
        clicks = self.selector.clicks if self.selector else ()
        offered = frozenset(self.selector.next_targets() if self.selector else ())
        choices = self.selector.choices() if self.selector else {}
        if self._cursor and self._cursor not in (choices or self.board.layout.targets):
            self._cursor = next(iter(choices), None)
        cells = offered.intersection(self.board.layout.centres)
        pieces = self.board.picture.pieces
        movable = frozenset(() if clicks or self._is_premoving else cells.intersection(pieces))
        if len(movable) == len(pieces):
            movable = frozenset()  # Marking every piece would say nothing.
        destinations = cells if clicks else cells.difference(pieces)
        board = self.board.layout.board
        if board.surface == "lines" or (board.surface == "slate" and len(board.cells) > 9):
            destinations = frozenset()  # Nearly every point is legal; the ghost stone tells.
        has_moved = self._cursor != self.board.marks.cursor
        self.board.show_marks(
            Marks(
                last_move=self.position.last_gesture(),
                selected=clicks,
                movable=movable,
                destinations=destinations,
                far_ends=frozenset(self.selector.far_ends() if self.selector else ()),
                choices=choices,
                cursor=self._cursor,
                line=self._line,
                shading=self._shading,
                verdicts=by_cell(self.position, self._verdicts, clicks),
                markup=self.sketch.shown,
                can_pass=self._must_pass,
            )
        )
        if has_moved:
            self._interface.tell_of_focus()

    def _fit(self) -> None:
        self.fitInView(self.board.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def _forget_entry(self) -> None:
        if self.selector:
            self.selector.cancel()
        self.typed = ""
        self._pressed = None
        self._dragged = None
        self._hops_made = 0
        self._hover_again()

    @Slot()
    def _hover_again(self) -> None:
        if not self._dragged:
            self._hover(self._hovered, again=True)
        elif self._dragged in self.board.pieces:
            self.board.hold(self._dragged, self._held_at)

    def _place_walker(self) -> None:
        """Part-way through a move of several hops, the piece stands on the last one clicked."""
        clicks = self.selector.clicks if self.selector and not self._preview else ()
        if len(clicks) > 1:
            self.board.walk(clicks)

    def _hover(self, target: str | None, again: bool = False) -> None:
        is_news = again or target != self._hovered
        self._hovered = target
        if not is_news or self.board.is_moving or self._preview:
            return
        self.board.settle()
        selector = self.selector
        gesture = selector.completed_by(target) if selector and target else None
        if gesture and not gesture.choice and not self._is_premoving:
            after = self.position.play(gesture.move)
            self.board.foresee(gesture, after.game.display.picture(after))
        self._place_walker()
        is_offered = gesture or (selector and target in selector.next_targets())
        shape = Qt.CursorShape.PointingHandCursor if is_offered else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def _click(self, target: str, dropped: bool = False) -> None:
        if not self.selector:
            self.poked.emit(target)
            return
        self.preview(None)
        if isinstance(self.selector, PremoveSelector):
            self._click_for_premove(self.selector, target)
            return
        target = PASS if self._must_pass else target
        walked = max(0, len(self.selector.clicks) - 1)
        gesture = self.selector.completed_by(target)
        answer = self.selector.click(target)
        if answer.move and gesture:
            self._hops_made = len(gesture.route) if dropped else walked
            self.move_entered.emit(answer.move)
            return
        self._entry_moved_on(target)
        if answer.refusal:
            self.refused.emit(answer.refusal)

    def _click_for_premove(self, selector: PremoveSelector, target: str) -> None:
        """A click that makes no premove cancels the one that is waiting."""
        is_idle = not (selector.clicks or self._premove or selector.starts_journey(target))
        premove = selector.premove_to(target, self._premove)
        if not premove:
            selector.click(target)
        self._set_premove(premove)
        self._entry_moved_on(target)
        if is_idle:
            self.poked.emit(target)

    def _set_premove(self, premove: Gesture | None) -> None:
        if premove != self._premove:
            self.premove_entered.emit(premove)

    def _entry_moved_on(self, target: str | None) -> None:
        self._hover(target, again=True)
        self._mark()
        self.entry_changed.emit()

    def _cancel(self) -> None:
        self._set_premove(None)
        self._forget_entry()
        self._entry_moved_on(None)

    def _target_under(self, event: QMouseEvent) -> str | None:
        point = self.board.layout.aim(self.mapToScene(event.position().toPoint()))
        if self._must_pass and self.board.layout.scoreboard.contains(point):
            return PASS
        return area_at(self.board.areas(), point)

    def _begin_drag(self, target: str | None) -> None:
        selector = self.selector
        if not selector or not target:
            return
        if selector.choices():
            return
        if selector.clicks[-1:] != (target,):
            if not selector.starts_journey(target):
                return
            selector.cancel()
            selector.click(target)
        self._set_premove(None)
        self.board.settle()
        self._dragged = selector.clicks[0]
        self._entry_moved_on(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._preview:  # The pieces under the pointer are not the game's.
            self.preview(None)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._cursor = None
            self._pressed = event.position().toPoint(), self._target_under(event)
        elif self._premove or (self.selector and self.selector.clicks):
            self._cancel()  # The right button first cancels a premove, or puts down a piece.
        elif event.button() == Qt.MouseButton.RightButton:
            self._cancel()
            self.sketch.begin(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if event.buttons() & Qt.MouseButton.RightButton:
            self.sketch.extend(event)
            return
        if self._pressed and not self._dragged:
            start, target = self._pressed
            if (at - start).manhattanLength() >= QApplication.startDragDistance():
                self._begin_drag(target)
        if self._dragged:
            self._held_at = self.mapToScene(at)
            self.board.hold(self._dragged, self._held_at)
        else:
            self._hover(self._target_under(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.sketch.finish(event)
        if event.button() != Qt.MouseButton.LeftButton or not self._pressed:
            return
        (_, source) = self._pressed
        target = self._target_under(event)
        dragged = self._dragged
        self._pressed = self._dragged = None
        if not target and dragged:
            self._entry_moved_on(None)  # Dropped on no square: the piece stays picked up.
        elif not target or not source:
            self._cancel()
        elif not dragged:
            # A piece that cannot move was pulled at: say why, wherever it was let go.
            is_stuck = self.selector and target not in self.selector.next_targets()
            self._click(source if is_stuck and source in self.board.pieces else target)
        elif target == source:
            self._entry_moved_on(target)
        else:
            self._click(target, dropped=True)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._dragged:
            self._hover(self._cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        text = event.text()
        is_wording = self.typed and is_own(self.position.game)  # A move may be "take 2".
        if key == Qt.Key.Key_Escape:
            if not (self.typed or self._premove or (self.selector and self.selector.clicks)):
                self._cursor = None
            self.preview(None)
            self.sketch.abandon()
            self._cancel()
        elif key in ARROWS and (self._cursor or ARROWS[key][1]):  # Or else they step through moves.
            self._steer(*ARROWS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.typed:
            self._play_typed()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and not is_wording:
            if self._cursor or self._must_pass:
                self._click(self._cursor or PASS)
            elif self.selector and key != Qt.Key.Key_Space:
                self._steer(0, 0)
        elif text.isalnum() and not self._takes_moves:
            self.poked.emit("")
        elif self._takes_moves and (key == Qt.Key.Key_Backspace or (text and text.isprintable())):
            self.typed = self.typed[:-1] if key == Qt.Key.Key_Backspace else self.typed + text
            self.typed = self.typed[:LONGEST_TYPED_MOVE]
            self.entry_changed.emit()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        is_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if is_tab and not self._cursor:
            self._steer(0, 0)

    def _aim(self, target: str) -> None:
        self.setFocus()
        self._cursor = target
        self._entry_moved_on(target)

    def _steer(self, right: int, down: int) -> None:
        areas = self.board.areas()
        if self._cursor:
            self._cursor = neighbour(areas, self._cursor, right, down)
        else:
            offered = self.selector.next_targets() if self.selector else set()
            middle = self.board.layout.field.center()
            self._cursor = min(
                sorted(offered.intersection(areas) or areas),
                key=lambda name: (areas[name].center() - middle).manhattanLength(),
                default=None,
            )
        self._entry_moved_on(self._cursor)

    def _play_typed(self) -> None:
        text = self.typed.strip()
        game = self.position.game
        self._cancel()
        try:
            move = game.notation.read_move(self.position, text)
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self.move_entered.emit(game.notation.move_text(self.position.state, move))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if steps := self._wheel.steps(event):
            self.stepped.emit(steps)
