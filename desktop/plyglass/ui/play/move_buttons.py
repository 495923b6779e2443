"""The moves of a user's own game, as buttons under the board."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QScrollArea, QToolButton, QWidget

from plyglass.explain.solved_moves import SolvedMoves
from plyglass.games.position import Position
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Card, Line, button

GAP = 6
HEIGHT = 34
SMALL_HEIGHT = 24
NARROWEST = 44
MOST_LARGE = 12  # A game that has had more moves than this gets small buttons.
FEWEST_ROWS = 2
MOST_ROWS = 6  # If the moves need more rows, they scroll.
ROWS_OF_WINDOW = 6  # The buttons take at most one part in so many of its height.


class MoveButtons(Card):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("Legal moves")
        self.reload = QAction("Reload the file", self)
        self.reload.setToolTip("Run the file as it is now, and play these moves again")
        self.header.addWidget(button(self.reload, quiet=True))
        self.buttons: dict[str, QToolButton] = {}
        self.printed = Line("note")
        self._position: Position | None = None
        self._rows = FEWEST_ROWS  # It only grows during a game, so that the board stands still.
        self._is_large = True
        self._button_area = QWidget()
        self._scroll = QScrollArea()
        self._scroll.setWidget(self._button_area)
        self._scroll.setStyleSheet("QScrollArea, #shelf { background: transparent; }")
        self._button_area.setObjectName("shelf")
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.viewport().installEventFilter(self)
        self.body.addWidget(self._scroll)
        self.body.addWidget(self.printed)
        self.hide()

    def show_moves(
        self, position: Position, is_open: bool, verdicts: SolvedMoves, best: str | None
    ) -> None:
        if position is not self._position:
            if not self._position or position.start is not self._position.start:
                self._rows = FEWEST_ROWS
                self._is_large = True
            self._position = position
            self._is_large &= len(position.move_codes()) <= MOST_LARGE
            self._make_buttons(position.moves())
        mover = position.game.sides[position.side]
        self.heading.setText("No moves are left" if position.result else f"{mover}’s moves")
        for move, each in self.buttons.items():
            verdict = f"  {verdicts[move]}" if move in verdicts else ""
            star = "★ " if move == best else ""
            each.setText(f"{star}{move.replace('&', '&&')}{verdict}")
            each.setAccessibleName(f"Play {move}{verdict}")
            each.setEnabled(is_open)
        self._arrange()
        if best in self.buttons:
            self._scroll.ensureWidgetVisible(self.buttons[best], 0, 0)

    def show_printed(self, line: str) -> None:
        self.printed.setText(line)
        self.printed.setVisible(bool(line))

    def _make_buttons(self, moves: list[str]) -> None:
        for old in self.buttons.values():
            old.hide()
            old.deleteLater()
        self.buttons = {move: QToolButton(self._button_area) for move in moves}
        for move, each in self.buttons.items():
            each.setProperty("large", self._is_large)
            each.setStyleSheet("" if self._is_large else "QToolButton { padding: 0; }")
            each.setProperty("move", move)
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            each.setCursor(Qt.CursorShape.PointingHandCursor)
            each.clicked.connect(self._announce)
            each.show()

    @Slot()
    def _announce(self) -> None:
        self.chosen.emit(self.sender().property("move"))

    def _arrange(self) -> None:
        """Like words on a page."""
        room = self._scroll.viewport().width()
        zoom = theme.zoom()
        height = round((HEIGHT if self._is_large else SMALL_HEIGHT) * zoom)
        x = 0
        row = 0
        for each in self.buttons.values():
            wanted = each.sizeHint().width() + GAP
            if not self._is_large:
                wanted = each.fontMetrics().horizontalAdvance(each.text()) + 3 * GAP
            width = min(room, max(round(NARROWEST * zoom), wanted))
            if x + width > room:
                x = 0
                row = row + 1
            each.setGeometry(x, row * (height + GAP), width, height)
            x += width + GAP
        self._button_area.resize(room, (row + 1) * (height + GAP) - GAP)
        if self.isVisible():
            self._rows = min(MOST_ROWS, max(self._rows, row + 1))
        affordable = max(FEWEST_ROWS, self.window().height() // (ROWS_OF_WINDOW * (height + GAP)))
        self._scroll.setFixedHeight(min(self._rows, affordable) * (height + GAP))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False
