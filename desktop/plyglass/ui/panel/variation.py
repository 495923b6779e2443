"""The principal variation: the line that both sides would play if the search is right."""

from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QToolTip

from plyglass.explain.wording import assessment, engine_assessment, figure
from plyglass.games.line import line_text
from plyglass.games.position import Position
from plyglass.play.seat import describe_plan
from plyglass.players.engines import EnginePlayer
from plyglass.search.report import Report
from plyglass.search.thought import Thought
from plyglass.ui.board.pieces import colour_of, ink_on
from plyglass.ui.common import glossary, theme
from plyglass.ui.common.tools import Explainer
from plyglass.ui.common.widgets import (
    CENTRE,
    RIGHT,
    Canvas,
    Card,
    Line,
    button,
    fill,
    label,
    pen,
    tip,
    write,
)
from plyglass.ui.panel.nodes import extended_nodes
from plyglass.ui.panel.perspective import Perspective


class ChipSize(NamedTuple):
    text: int
    height: int
    padding: int
    gap: int


# A long line takes the first of these that keeps it within `ROOM`, or else the last.
SIZES = ChipSize(13, 24, 16, 5), ChipSize(12, 18, 9, 3), ChipSize(10, 14, 6, 2)
ROOM = 64
NO_LINE_YET = "The line that a search expects will appear here."
LOOK_BACK = "Click one of the computer’s moves to see its search."


def _is_past_depth(report: Report, ply: int) -> bool:
    return ply > report.score_depth and not report.playouts and bool(report.nodes_per_ply)


class Chips(Canvas):
    """The line's moves. Those past the depth are outlined, not filled."""

    previewed = Signal(object, str)  # A position and the move that reached it, or None.

    def __init__(self) -> None:
        super().__init__()
        self.thought: Thought | None = None
        self.boxes: list[QRectF] = []
        self.moves: list[str] = []
        self.excuse = NO_LINE_YET  # It stands in for a line while there is none.
        self._pointed = 0
        self._size = SIZES[0]
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Principal variation")

    def show_thought(self, thought: Thought | None) -> None:
        moves = thought.report.pv if thought and thought.report else []
        if thought is not self.thought or moves != self.moves:
            pointed = self._pointed if thought is self.thought else 0
            self.thought = thought
            self.moves = moves
            self.setAccessibleDescription(line_text(moves))
            self._arrange()
            if self._pointed:
                QToolTip.hideText()
                self._pointed = min(pointed, len(moves))
                self._preview()

    def _arrange(self) -> None:
        for self._size in SIZES:
            if (height := self._flow(self._size)) <= ROOM:
                break
        self.fix_height(height)

    def _flow(self, size: ChipSize) -> float:
        metrics = QFontMetricsF(theme.font(size.text, bold=True))
        x = 1.0
        y = 2.0
        self.boxes = []
        for move in self.moves:
            width = max(size.height + 4, metrics.horizontalAdvance(move) + size.padding)
            if x > 1 and x + width > self.box.width() - 1:
                x, y = 1, y + size.height + size.gap
            self.boxes.append(QRectF(x, y, width, size.height))
            x += width + size.gap
        return y + size.height + 2

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.thought or not self.thought.report:
            write(painter, self.box, self.excuse, colours.muted, theme.font(12))
            return
        position = self.thought.position
        for index, (move, box) in enumerate(zip(self.moves, self.boxes, strict=True)):
            emblem = position.game.emblems[(position.side + index) % 2]
            is_extra = _is_past_depth(self.thought.report, index + 1)
            fill(painter, box, colours.card if is_extra else colour_of(emblem), box.height() / 4)
            edge = pen(colours.muted if is_extra else theme.tint(colours.text, 0.38), 1)
            edge.setStyle(Qt.PenStyle.DashLine if is_extra else Qt.PenStyle.SolidLine)
            painter.setPen(pen(colours.accent, 2.5) if index + 1 == self._pointed else edge)
            painter.drawRoundedRect(box, box.height() / 4, box.height() / 4)
            ink = colours.text if is_extra else ink_on(emblem)
            write(painter, box, move, ink, theme.font(self._size.text, bold=index % 2 == 0), CENTRE)

    def _count_at(self, at: QPointF) -> int:
        reach = self._size.gap / 2
        hits = (box.adjusted(-reach, -reach, reach, reach).contains(at) for box in self.boxes)
        return next((index + 1 for index, is_hit in enumerate(hits) if is_hit), 0)

    def explain(self, at: QPointF) -> str:
        count = self._count_at(at)
        thought = self.thought
        if not count or not thought or not thought.report:
            return ""
        mover = thought.position.game.sides[(thought.position.side + count - 1) % 2]
        text = f"{mover} plays {self.moves[count - 1]}."
        if not _is_past_depth(thought.report, count):
            return text
        if extended_nodes(thought.report):
            text += f" An extension or quiescence took the line this far. {glossary.EXTENSION}"
        return f"{text} {glossary.QUIESCENCE}"

    def _point(self, count: int) -> None:
        if count != self._pointed:
            self._pointed = count
            self._preview()
            self.update()

    def _preview(self) -> None:
        if self.thought and (moves := self.moves[: self._pointed]):
            self.previewed.emit(reduce(Position.play, moves, self.thought.position), moves[-1])
        else:
            self.previewed.emit(None, "")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._count_at(self.at(event)))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point(min(1, len(self.moves)))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if event.key() == Qt.Key.Key_Right else -1
            self._point(min(max(self._pointed + step, 0), len(self.moves)))
        elif event.key() == Qt.Key.Key_Escape:
            self._point(0)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


class Summary(NamedTuple):
    purpose: str  # Whose move was searched.
    method: str
    score: str
    words: str


def summarise(thought: Thought | None, perspective: Perspective) -> Summary:
    if not thought or not thought.report:
        player = perspective.session.seating.hidden_thinker
        words = "No search of this position"
        if perspective.session.result:
            words = "The game is over"
        elif isinstance(player, EnginePlayer):  # Only its first move tells whether it reports one.
            words = f"No search from {player.name} so far"
        elif player:
            words = f"{player.name} shows no search"
        return Summary("", "", "–", words)
    mover = thought.position.game.sides[thought.position.side]
    number = perspective.session.line.move_number(thought.ply)
    purpose = f"Hint for {mover}" if thought.is_hint else f"{mover}’s move {number}"
    if outside := thought.engine_report:
        words = engine_assessment(thought.position, outside, perspective.depth)
        return Summary(purpose, outside.engine, perspective.headline(outside), words)
    words = assessment(thought.position, thought.report, perspective.depth, thought.plan)
    if thought.report.plies_to_end == 1 and thought.report.outcome == thought.position.to_move:
        words = f"{mover} wins with {thought.report.move}"  # It reads well once it is played, too.
    return Summary(
        purpose, describe_plan(thought.plan), perspective.headline(thought.report), words
    )


def _unsigned_score(thought: Thought | None) -> str:
    """Such as "0.43 for White", which needs no sign."""
    if not thought or not thought.report or not thought.report.score:
        return "Score"
    score = thought.report.score
    return f"{figure(abs(score))} for {thought.position.game.sides[score < 0]}"


class VariationCard(Card):
    def __init__(self, arrows: QAction, shows_max: QAction) -> None:
        super().__init__("Principal variation")
        meanings = (
            glossary.VARIATION,
            glossary.MAX_AND_MIN,
            f"{glossary.QUIESCENCE} {glossary.EXTENSION} The moves that these add are dashed.",
        )
        self.header.insertWidget(1, Explainer("What is a principal variation?", *meanings))
        self.source = Line("note", RIGHT)
        self.header.addWidget(self.source, 1000)
        self.header.addWidget(button(arrows, quiet=True))
        self.words = label("verdict")
        self.words.setWordWrap(True)
        self.words.setMinimumWidth(1)  # A long name must not widen the panel.
        self.amount = button(shows_max, quiet=True)
        self.amount.setObjectName("amount")
        self._shows_max = shows_max
        self.score = label("name")
        self.roles = Line("note")
        self.roles.setToolTip(tip(glossary.MAX_AND_MIN))
        self.chips = Chips()
        upper = QHBoxLayout()
        upper.addWidget(self.words, 1)
        upper.addWidget(self.amount)
        lower = QHBoxLayout()
        lower.addWidget(self.score)
        lower.addWidget(self.roles, 1)
        self.body.addLayout(upper)
        self.body.addLayout(lower)
        self.body.addWidget(self.chips)
        shows_max.toggled.connect(self._show_max)
        self._show_max(shows_max.isChecked())

    @Slot(bool)
    def _show_max(self, is_shown: bool) -> None:
        self.score.setVisible(is_shown)
        self.roles.setVisible(is_shown)

    def show_thought(self, thought: Thought | None, perspective: Perspective) -> None:
        report = thought and thought.report
        self.roles.setText(perspective.who_is_max())
        session = perspective.session
        can_look_back = session.result and any(turn.thought for turn in session.turns)
        self.chips.excuse = LOOK_BACK if can_look_back else NO_LINE_YET
        self.chips.show_thought(thought)
        self.chips.update()
        self.heading.setText(
            "Most-visited line" if report and report.playouts else "Principal variation"
        )
        summary = summarise(thought, perspective)
        self.source.setText(summary.purpose)
        self.source.setToolTip(summary.method and tip(summary.method))
        self._shows_max.setIconText(_unsigned_score(thought))
        self.amount.setVisible(bool(report))
        self.score.setText(summary.score)
        self.words.setText(summary.words)
