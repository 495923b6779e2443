"""A reason: its sentence, and under that a button for each fact, which shows it on a board.

Whoever holds a `Reason` calls `show_on` once with a board, and then `show_reason` or `show_text`.
The game screen links every `Reason` in its side panels to the main board by itself.
"""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from plyglass.explain.reasons import Explanation
from plyglass.games.facts import Fact
from plyglass.games.position import Position
from plyglass.ui.board.view import BoardView
from plyglass.ui.common.widgets import label, tip
from plyglass.ui.panel.fact_frames import Frame, fact_name, fact_words, film_of, still_of

MOST_FACTS = 4
GAP = 4
START_MILLISECONDS = 450
MOVE_MILLISECONDS = 850
END_MILLISECONDS = 1600
BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Reason(QWidget):
    shown = Signal(object)  # The `Frame` that is now on the board, or None.

    def __init__(self) -> None:
        super().__init__()
        self.explanation: Explanation | None = None
        self.frame: Frame | None = None
        self.sentence = label("words")
        self.sentence.setWordWrap(True)
        self.sentence.setMinimumWidth(1)  # A long move must not widen the panel.
        self.sentence.installEventFilter(self)
        self._position: Position | None = None
        self._board: BoardView | None = None
        self._facts: list[Fact] = []
        self._film: list[Frame] = []  # The frames that are still to come.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next_frame)
        self._row = QWidget()
        self._row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        self.buttons = [self._make_button(index) for index in range(MOST_FACTS)]
        for made in self.buttons:
            row.addWidget(made)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(self.sentence)
        column.addWidget(self._row)
        column.addStretch()
        self._row.hide()

    def _make_button(self, index: int) -> QToolButton:
        made = QToolButton()
        made.setProperty("fact", True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the board.
        made.clicked.connect(lambda: self.play(self._facts[index]))
        made.installEventFilter(self)
        return made

    def show_on(self, board: BoardView) -> None:
        self._board = board
        board.preview_ended.connect(self._forget_frame)

    def text(self) -> str:
        return self.sentence.text()

    def show_text(self, text: str) -> None:
        """Words that rest on no fact, such as a note that the answer is on its way."""
        self.release()
        self.explanation = None
        self._facts = []
        self.sentence.setText(text)
        self._row.hide()

    def show_reason(self, position: Position, explanation: Explanation) -> None:
        """`position` is the one before the move, from which the lines of the facts begin."""
        if explanation is self.explanation:
            return
        self.show_text(explanation.text)
        self.explanation = explanation
        self._position = position
        distinct: dict[tuple[str, str], Fact] = {}
        for fact in explanation.facts:  # Of two that would read alike, the more telling stays.
            distinct.setdefault((fact.line[fact.ply], fact_name(fact)), fact)
        self._facts = list(distinct.values())[:MOST_FACTS]
        last_move = ""
        for made, fact in zip(self.buttons, self._facts, strict=False):
            move = fact.line[fact.ply]
            name = fact_name(fact) if move == last_move else f"{move}: {fact_name(fact)}"
            last_move = move
            words = fact_words(position, fact)
            made.setText(f"► {name}".replace("&", "&&"))
            made.setToolTip(tip(f"{words} Click to play it on the board."))
            made.setAccessibleName(words)
            made.setAccessibleDescription(f"Cells: {', '.join(fact.cells)}. Enter plays its line.")
        self._row.setVisible(bool(self._facts))
        self._fit_buttons()

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def point_at(self, fact: Fact) -> None:
        if self._position:
            self._timer.stop()
            self._show(still_of(self._position, fact))

    def play(self, fact: Fact) -> None:
        """Plays the fact's line on the board, and then comes back."""
        if self._position:
            first, *self._film = film_of(self._position, fact)
            self._show(first)
            self._timer.start(START_MILLISECONDS)

    @Slot()
    def release(self) -> None:
        """Gives the board back to its own position."""
        if self.frame:
            self._forget_frame()
            if self._board:
                self._board.preview(None)

    @Slot()
    def _forget_frame(self) -> None:
        self._timer.stop()
        if self.frame:
            self.frame = None
            self.shown.emit(None)

    @Slot()
    def _next_frame(self) -> None:
        if not self._film:
            self.release()
            return
        self._show(self._film.pop(0), is_animated=True)
        self._timer.start(MOVE_MILLISECONDS if self._film else END_MILLISECONDS)

    def _show(self, frame: Frame, is_animated: bool = False) -> None:
        self.frame = frame
        if self._board:
            self._board.preview(frame.position, frame.spotlight, is_animated)
        self.shown.emit(frame)

    def _fit_buttons(self) -> None:
        """The least telling facts give way if the row is too narrow for all."""
        right = 0
        for index, made in enumerate(self.buttons):
            right += made.sizeHint().width()
            made.setVisible(index < len(self._facts) and (not index or right <= self.width()))
            right += GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    def hideEvent(self, event: QEvent) -> None:
        self.release()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The sentence stands for its most telling fact."""
        index = self.buttons.index(watched) if isinstance(watched, QToolButton) else 0
        if index >= len(self._facts):
            return False
        fact = self._facts[index]
        kind = event.type()
        if isinstance(event, QFocusEvent) and kind == QEvent.Type.FocusIn:
            if event.reason() in BY_KEYBOARD:
                self.point_at(fact)
        elif kind == QEvent.Type.Enter and not self.is_playing:
            self.point_at(fact)
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut) and not self.is_playing:
            self.release()
        elif kind == QEvent.Type.MouseButtonRelease and watched is self.sentence:
            self.play(fact)
        elif isinstance(event, QKeyEvent):
            return self._take_key(event, fact)
        return False

    def _take_key(self, event: QKeyEvent, fact: Fact) -> bool:
        plays = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if not plays and event.key() != Qt.Key.Key_Escape:
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # Space is otherwise Move now.
        elif event.type() == QEvent.Type.KeyPress and plays:
            self.play(fact)
        elif event.type() == QEvent.Type.KeyPress:
            self.release()
        return True
