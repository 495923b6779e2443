"""The evaluation, term by term."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from plyglass.engine.terms import Term
from plyglass.play.report import static_terms
from plyglass.play.session import Thought
from plyglass.play.wording import figure, signed
from plyglass.ui import theme
from plyglass.ui.panel.lens import Lens
from plyglass.ui.widgets import RIGHT, Canvas, Card, Choices, MenuButton, fill, label, pen, write

ROW = 18
COLUMN, BAR = 54, 62
PLACES = {"line": "at the end of the line", "board": "for the board as it stands"}


@dataclass(frozen=True)
class Row:
    name: str
    figures: tuple[str, str, str]  # Each side's count, and the weight.
    score: float  # For MAX.
    explanation: str


class TermTable(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.total = 0.0
        self._sides = ("", "")
        self.setAccessibleName("Evaluation terms")

    def show_terms(self, terms: list[Term], lens: Lens) -> None:
        """MAX's counts come first, so that each row reads: (left − right) × weight = score."""
        order = -1 if lens.session.max_side else 1
        left, right = lens.session.game.sides[::order]
        self._sides = left, right
        self.total = lens.for_max(sum(term.score for term in terms))
        self.rows = []
        for term in terms:
            own, other = (figure(count) for count in (term.first, term.second)[::order])
            weight, score = figure(term.weight), lens.for_max(term.score)
            sums = f"({own} − {other}) × {weight} = {signed(score)}"
            self.rows.append(
                Row(term.name, (own, other, f"×{weight}"), score, f"{term.explanation} {sums}")
            )
        self.setAccessibleDescription("; ".join(f"{r.name} {signed(r.score)}" for r in self.rows))
        self.setFixedHeight(ROW * (len(self.rows) + 2) + 5)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        self._write_row(painter, 0, ("", *self._sides, "Weight", "Score"), colours.muted, 12)
        largest = max([abs(row.score) for row in self.rows] + [1e-9])
        middle = self.width() - COLUMN - BAR / 2 + 4
        for index, row in enumerate(self.rows, start=1):
            ink = colours.text if row.score else colours.muted
            self._write_row(painter, index * ROW, (row.name, *row.figures, signed(row.score)), ink)
            reach = (BAR / 2 - 6) * row.score / largest
            bar = QRectF(middle, index * ROW + 5, reach, ROW - 10).normalized()
            fill(painter, bar, colours.accent if row.score > 0 else colours.rival, 2)
        bottom = (len(self.rows) + 1) * ROW + 2
        painter.setPen(pen(colours.line, 1))
        painter.drawLine(QPointF(middle, ROW + 2), QPointF(middle, bottom - 4))
        painter.drawLine(QPointF(0, bottom + 0.5), QPointF(self.width(), bottom + 0.5))
        cells = ("Total", "", "", "", signed(self.total))
        self._write_row(painter, bottom + 3, cells, colours.text, bold=True)

    def _write_row(
        self,
        painter: QPainter,
        top: float,
        cells: tuple[str, ...],
        ink: str,
        size: int = 13,
        bold: bool = False,
    ) -> None:
        name, *counts, score = cells
        left = self.width() - 4 * COLUMN - BAR
        write(painter, QRectF(0, top, left + 14, ROW), name, ink, theme.font(size, bold))
        boxes = [QRectF(left + column * COLUMN, top, COLUMN, ROW) for column in range(3)]
        boxes.append(QRectF(self.width() - COLUMN - 8, top, COLUMN + 8, ROW))
        for box, text in zip(boxes, (*counts, score), strict=True):
            write(painter, box, text, ink, theme.figures(size, bold), RIGHT)

    def explain(self, at: QPointF) -> str:
        index = int(at.y() // ROW) - 1
        if 0 <= index < len(self.rows):
            return f"{self.rows[index].name}: {self.rows[index].explanation}"
        return "Each score is the difference between the two counts, times the weight."


class BreakdownCard(Card):
    def __init__(self) -> None:
        super().__init__("Evaluation")
        menu = QMenu(self)
        self.places = Choices(menu, PLACES)
        self.places.chosen.connect(self._choose)
        self.chooser = MenuButton(menu, "Which position to evaluate", quiet=True)
        self.header.addWidget(self.chooser)
        self.table, self.message = TermTable(), label("note")
        self.message.setWordWrap(True)
        self.body.addWidget(self.table)
        self.body.addWidget(self.message)
        self._place = "line"
        self._shown: tuple[Thought | None, Lens] | None = None

    def show_thought(self, thought: Thought | None, lens: Lens) -> None:
        self._shown = thought, lens
        session, report = lens.session, thought and thought.report
        place = self._place if report else "board"
        self.places.by_key["line"].setEnabled(bool(report))
        self.places.tick(place)
        self.chooser.setText(PLACES[place])
        opponent = session.players[session.max_side]
        evaluation = thought.plan.evaluation if thought else opponent.evaluation
        self.heading.setText(f"Evaluation · {evaluation}")
        message = "This evaluation has no terms: every unfinished game is worth 0."
        terms: list[Term] = []
        if report and place == "line":
            terms = report.terms
            if report.line_end != "evaluation":
                message = f"The line ends in a {report.line_end}, which needs no evaluation."
        elif session.position.result:
            message = "The game is over, and a result needs no evaluation."
        else:
            terms = static_terms(session.position, evaluation)
        self.table.show_terms(terms, lens)
        self.table.setVisible(bool(terms))
        self.message.setText(message)
        self.message.setVisible(not terms)

    @Slot(str)
    def _choose(self, place: str) -> None:
        self._place = place
        if self._shown:
            self.show_thought(*self._shown)
