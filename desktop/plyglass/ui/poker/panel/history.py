"""The hand's actions, round by round. Once it is over, each opens its decision."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from plyglass.poker.betting import Action, Betting
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, Card, action, button, fill, pen, write
from plyglass.ui.poker.panel.viewpoint import Levels, Names
from plyglass.ui.poker.wording import action_text

CHIP = 19
GAP = 3


class ActionChips(Canvas):
    chosen = Signal(int)
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.betting: Betting | None = None
        self.names: Names = ("", "")
        self.rival = 1  # The seat that is drawn in the rival's colour.
        self.steps: list[tuple[Betting, Action]] = []
        self.selected: int | None = None
        self.boxes: list[QRectF] = []
        self._rounds: list[tuple[str, QRectF]] = []
        self.setMouseTracking(True)
        self.setAccessibleName("The hand’s actions")

    @property
    def is_over(self) -> bool:
        return self.betting is not None and self.betting.seat is None

    def colour_of(self, seat: int | None) -> str:
        return theme.current().rival if seat == self.rival else theme.current().accent

    def show_betting(self, betting: Betting | None, names: Names, selected: int | None) -> None:
        self.betting = betting
        self.names = names
        self.selected = selected
        self.steps = betting.steps() if betting else []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.is_over else Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription(" ".join(map(self._in_words, range(len(self.steps)))))
        self._arrange()

    def _arrange(self) -> None:
        """A round moves to the next line whole, if it does not fit."""
        measure = QFontMetricsF(theme.font(11)).horizontalAdvance
        rounds = self.betting.variant.rounds if self.betting else ()
        self.boxes = []
        self._rounds = []
        x = 0.0
        y = 1.0
        for index, steps in groupby(self.steps, key=lambda step: step[0].round):
            name = rounds[index].name if len(rounds) > 1 else ""
            widths = [measure(name), *(measure(at.verb(act)) + 10 for at, act in steps)]
            if x and x + sum(widths) + GAP * len(widths) > self.box.width():
                x, y = 0, y + CHIP + GAP
            boxes = []
            for width in widths:
                boxes.append(QRectF(x, y, width, CHIP))
                x += width + GAP
            self._rounds.append((name, boxes[0]))
            self.boxes += boxes[1:]
            x += 2 * GAP
        usual = min(2, len(rounds)) * (CHIP + GAP) - 1  # Kept free, so that the cards stay still.
        self.fix_height(max(usual, y + CHIP + 1))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if self.betting and not self.steps:
            box = QRectF(0, 1, self.box.width(), CHIP)
            write(painter, box, "Nobody has acted yet.", colours.muted, theme.font(12))
        for name, box in self._rounds:
            write(painter, box, name, colours.muted, theme.font(11))
        for index, ((before, taken), box) in enumerate(zip(self.steps, self.boxes, strict=True)):
            is_selected = index == self.selected
            colour = self.colour_of(before.seat)
            fill(painter, box, theme.tint(colour, 1 if is_selected else 0.2), 5)
            if is_selected and self.hasFocus():
                painter.setPen(pen(colours.text, 1.5))
                painter.drawRoundedRect(box, 5, 5)
            ink = colours.on_accent if is_selected else colours.text
            write(painter, box, before.verb(taken), ink, theme.font(11), CENTRE)

    def _in_words(self, index: int) -> str:
        before, taken = self.steps[index]
        return f"{self.names[before.seat or 0]}: {action_text(before, taken).lower()}."

    def _index_at(self, at: QPointF) -> int | None:
        return next((index for index, box in enumerate(self.boxes) if box.contains(at)), None)

    def explain(self, at: QPointF) -> str:
        if (index := self._index_at(at)) is None:
            return ""
        then = "Click to see why." if self.is_over else "It can be reviewed when the hand is over."
        return f"{self._in_words(index)} {then}"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = self.is_over and self._index_at(self.at(event)) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(self.at(event))) is not None:
            self.chosen.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


class SeatKey(Canvas):
    """Which colour is whose."""

    def __init__(self, chips: ActionChips) -> None:
        super().__init__()
        self.chips = chips
        self.setAccessibleName("The players’ colours")
        self.fix_height(18)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        measure = QFontMetricsF(theme.font(11)).horizontalAdvance
        x = 6.0
        for seat, name in enumerate(filter(None, self.chips.names)):
            width = min(measure(name) + 1, self.box.width() / 2 - 21)
            fill(painter, QRectF(x, 5, 9, 9), self.chips.colour_of(seat), 2)
            write(painter, QRectF(x + 13, 0, width, 18), name, colours.muted, theme.font(11))
            x += width + 21


class HistoryCard(Card):
    def __init__(self) -> None:
        super().__init__("Betting")
        self.chips = ActionChips()
        self.key = SeatKey(self.chips)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.header.insertWidget(1, self.key, 1000)
        self.header.setSpacing(0)
        self.previous = action(self, "‹ Back", lambda: self.chips.stepped.emit(-1))
        self.next = action(self, "Next ›", lambda: self.chips.stepped.emit(1))
        for each, name in ((self.previous, "Previous decision"), (self.next, "Next decision")):
            each.setToolTip(f"{name}, once the hand is over")
            made = button(each, quiet=True)
            made.setAccessibleName(name)
            self.header.addWidget(made)
        self.body.setContentsMargins(14, 5, 14, 7)
        self.body.addWidget(self.chips)

    def show_betting(
        self,
        betting: Betting | None,
        names: Names,
        seats: Levels,
        selected: int | None,
        is_reviewing: bool,
    ) -> None:
        # A player keeps one colour, though the seats change: a human first, then by name.
        self.chips.rival = max((1, 0), key=lambda seat: (bool(seats[seat]), names[seat]))
        self.key.update()
        self.chips.show_betting(betting, names, selected)
        self.previous.setEnabled(self.chips.is_over and not (is_reviewing and selected == 0))
        self.next.setEnabled(is_reviewing)
