"""The evaluation, term by term."""

from dataclasses import dataclass, replace
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu

from plyglass.engine.terms import OWN_TERM, Term
from plyglass.search.thought import Thought
from plyglass.search.wording import figure, signed
from plyglass.ui.common import theme
from plyglass.ui.common.breakdowns import Breakdowns
from plyglass.ui.common.widgets import (
    RIGHT,
    Canvas,
    Card,
    Choices,
    MenuButton,
    chevron,
    fill,
    label,
    pen,
    write,
)
from plyglass.ui.panel.lens import Lens

ROW = 18
LONGEST_GROUP = 16  # A longer one lists only the terms on which the sides differ.
COLUMN, BAR = 57, 54
UNUSED = "Terms that count nothing here"
PLACES = {"line": "at the end of the line", "board": "for the board as it stands"}


@dataclass(frozen=True)
class Row:
    name: str
    figures: tuple[str, str, str]  # Each side's count, and the weight; blank for a group.
    score: float  # For MAX.
    explanation: str
    is_group: bool = False
    is_in_group: bool = False


def term_row(term: Term, lens: Lens) -> Row:
    """MAX's count comes first, so that the row reads: (left − right) × weight = score."""
    counts = (term.second, term.first) if lens.session.max_side else (term.first, term.second)
    own, other = map(figure, counts)
    weight, score = figure(term.weight), lens.for_max(term.score)
    if term.explanation == OWN_TERM:
        return Row(term.name, ("", "", ""), score, OWN_TERM)
    explanation = f"{term.explanation} ({own} − {other}) × {weight} = {signed(score)}"
    return Row(term.name, (own, other, f"×{weight}"), score, explanation, False, bool(term.group))


def table_rows(terms: list[Term], lens: Lens, opened: set[str]) -> list[Row]:
    unused = [term for term in terms if not (term.first or term.second or term.group)]
    if len(unused) > 2:  # Folding them away leaves room for the nodes.
        folded = [replace(term, group=UNUSED) for term in unused]
        terms = [term for term in terms if term not in unused] + folded
    rows = []
    for group, members in groupby(terms, key=lambda term: term.group):
        counted = list(members)
        if len(counted) > LONGEST_GROUP:
            counted = [term for term in counted if term.first != term.second]
        inner = [term_row(term, lens) for term in counted]
        if group:
            names = ", ".join(row.name.lower() for row in inner)
            score = round(sum(row.score for row in inner), 6)
            rows.append(
                Row(
                    group, ("", "", ""), score, f"{names or 'level'}. Click to open or close.", True
                )
            )
        if not group or group in opened:
            rows += inner
    return rows


class TermTable(Canvas):
    toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.total = 0.0
        self.opened: set[str] = set()
        self._sides = ("", "")
        self._focused = 0
        self.setAccessibleName("Evaluation terms")

    def show_terms(self, terms: list[Term], lens: Lens) -> None:
        sides, first = lens.session.game.sides, lens.session.max_side
        self._sides = sides[first], sides[1 - first]
        self.total = lens.for_max(sum(term.score for term in terms))
        self.rows = table_rows(terms, lens, self.opened)
        has_groups = any(row.is_group for row in self.rows)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_groups else Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription("; ".join(f"{r.name} {signed(r.score)}" for r in self.rows))
        self.fix_height(ROW * (len(self.rows) + 2) + 5)

    def _toggle(self, index: int) -> None:
        if 0 <= index < len(self.rows) and self.rows[index].is_group:
            self.opened ^= {self.rows[index].name}
            self.toggled.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._toggle(int(self.at(event).y() // ROW) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self._focused = (self._focused + step) % len(self.rows)
            self.update()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toggle(self._focused)
        else:
            event.ignore()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        has_counts = not all(row.is_group for row in self.rows)
        heads = (
            ("", *self._sides, "Weight")
            if has_counts
            else ("Click a group for its terms", "", "", "")
        )
        self._write_row(painter, 0, (*heads, "Score"), colours.muted, 12)
        if self.hasFocus():
            fill(painter, QRectF(0, (self._focused + 1) * ROW, self.box.width(), ROW), colours.wash)
        largest = max([abs(row.score) for row in self.rows] + [1e-9])
        middle = self.box.width() - COLUMN - BAR / 2 + 4
        for index, row in enumerate(self.rows, start=1):
            ink = colours.text if row.score else colours.muted
            name = "\N{EM SPACE}" * (row.is_group or row.is_in_group) + row.name
            cells = (name, *row.figures, signed(row.score))
            is_open = row.is_group and row.name in self.opened
            self._write_row(
                painter, index * ROW, cells, ink, 12 if row.is_in_group else 13, is_open
            )
            if row.is_group:
                chevron(painter, QPointF(4.5, (index + 0.5) * ROW), colours.muted, down=is_open)
            reach = (BAR / 2 - 6) * row.score / largest
            bar = QRectF(middle, index * ROW + 5, reach, ROW - 10).normalized()
            fill(painter, bar, colours.accent if row.score > 0 else colours.rival, 2)
        bottom = (len(self.rows) + 1) * ROW + 2
        painter.setPen(pen(colours.line, 1))
        painter.drawLine(QPointF(middle, ROW + 2), QPointF(middle, bottom - 4))
        painter.drawLine(QPointF(0, bottom + 0.5), QPointF(self.box.width(), bottom + 0.5))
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
        left = self.box.width() - 4 * COLUMN - BAR
        room = left + 24 if any(counts) else left + 3 * COLUMN
        write(painter, QRectF(0, top, room, ROW), name, ink, theme.font(size, bold))
        boxes = [QRectF(left + column * COLUMN, top, COLUMN, ROW) for column in range(3)]
        boxes.append(QRectF(self.box.width() - COLUMN - 8, top, COLUMN + 8, ROW))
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
        self.table.toggled.connect(self._show_again)
        self.message.setWordWrap(True)
        self.body.addWidget(self.table)
        self.body.addWidget(self.message)
        self.breakdowns = Breakdowns("panel", self)
        self.breakdowns.arrived.connect(self._show_again)
        self._place = "line"
        self._shown: tuple[Thought | None, Lens] | None = None

    def show_thought(self, thought: Thought | None, lens: Lens) -> None:
        self._shown = thought, lens
        session, report = lens.session, thought and thought.report
        place = self._place if report else "board"
        self.places.by_key["line"].setEnabled(bool(report))
        self.places.tick(place)
        is_simulated = bool(report and report.playouts)
        self.places.by_key["line"].setText("over the playouts" if is_simulated else PLACES["line"])
        self.chooser.setText(self.places.by_key[place].text())
        opponent = session.seats[session.max_side]
        evaluation = thought.plan.evaluation if thought else opponent.chosen_evaluation
        self.heading.setText(
            "Expected margin" if is_simulated and place == "line" else f"Evaluation · {evaluation}"
        )
        message = "This evaluation has no terms: every unfinished game is worth 0."
        terms: list[Term] = []
        if report and place == "line":
            terms = report.terms
            if report.line_end == "database":
                message = "The line ends in a position whose result the endgame database knows."
            elif report.line_end != "evaluation":
                message = f"The line ends in a {report.line_end}, which needs no evaluation."
        elif session.position.result:
            message = "The game is over, and a result needs no evaluation."
        else:
            me = thought.position.side if thought else session.max_side
            if not self.breakdowns.knows_of(session.position, me):
                self.breakdowns.forget()
            found = self.breakdowns.get(session.position, evaluation, me)
            if isinstance(found, list):
                terms = found
            else:
                message = str(found or f"Asking {evaluation}…")
        self.table.show_terms(terms, lens)
        self.table.setVisible(bool(terms))
        self.message.setText(message)
        self.message.setVisible(not terms)

    @Slot(str)
    def _choose(self, place: str) -> None:
        self._place = place
        self._show_again()

    @Slot()
    def _show_again(self) -> None:
        if self._shown:
            self.show_thought(*self._shown)
