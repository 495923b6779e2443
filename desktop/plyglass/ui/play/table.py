"""The board with its seats and moves, arranged to give the board all the room that it can have."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from plyglass.ui.common import theme
from plyglass.ui.play.seat import BAR_HEIGHT, SeatBar

GAP = 6
ROOM_FOR_COLUMN = 590  # The height that two seats, the moves and a result need.
LEAST_WIDTH, LEAST_HEIGHT = 560, 380
WORTHWHILE = 20  # Pixels that the board must gain.


class Table(QWidget):
    """In a wide window the seats stand beside the board, and else above and below it."""

    def __init__(
        self, gauge: QWidget, board: QWidget, moves: QWidget, seats: tuple[SeatBar, SeatBar]
    ) -> None:
        super().__init__()
        self.has_seats_beside = False
        self._gauge = gauge
        self._board = board
        self._moves = moves
        self._seats = seats  # The top one first.
        keeps_place = gauge.sizePolicy()
        keeps_place.setRetainSizeWhenHidden(True)
        gauge.setSizePolicy(keeps_place)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._grid.setColumnStretch(1, 1)
        self._grid.setRowStretch(1, 1)
        # The other arrangement takes over before either is too small for its parts.
        self.setMinimumSize(LEAST_WIDTH, LEAST_HEIGHT)
        self._place()

    def arrange(self) -> None:
        zoom = theme.zoom()
        width = self.width() - self._moves.width() - self._gauge.width() - 2 * GAP
        height_between_bars = self.height() - 2 * (BAR_HEIGHT * zoom + GAP)
        is_high_enough = self.height() >= ROOM_FOR_COLUMN * zoom
        is_beside = is_high_enough and width >= height_between_bars + WORTHWHILE
        if is_beside != self.has_seats_beside:
            self.has_seats_beside = is_beside
            self._place()
        for seat in self._seats:
            seat.stand_beside(self._moves.width() if is_beside else None)

    def _place(self) -> None:
        grid = self._grid
        top, bottom = self._seats
        for widget in (top, self._gauge, self._board, self._moves, bottom):
            grid.removeWidget(widget)
        if self.has_seats_beside:
            grid.addWidget(top, 0, 2)
            grid.addWidget(self._gauge, 0, 0, 3, 1)
            grid.addWidget(self._board, 0, 1, 3, 1)
            grid.addWidget(self._moves, 1, 2)
            grid.addWidget(bottom, 2, 2)
        else:
            grid.addWidget(top, 0, 0, 1, 3)
            grid.addWidget(self._gauge, 1, 0)
            grid.addWidget(self._board, 1, 1)
            grid.addWidget(self._moves, 1, 2)
            grid.addWidget(bottom, 2, 0, 1, 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
