"""The table of an evaluation's terms, in groups that open and close."""

from dataclasses import dataclass, replace
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter

from plyglass.engine.terms import OWN_TERM, Term
from plyglass.explain.wording import figure, signed
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import (
    RIGHT,
    Canvas,
    chevron,
    fill,
    pen,
    write,
)
from plyglass.ui.panel.perspective import Perspective

ROW = 18
LONGEST_GROUP = 16  # A longer one lists only the terms on which the sides differ.
COLUMN = 48
BAR = 44
UNUSED = "Terms that count nothing here"


@dataclass(frozen=True)
class Row:
    name: str
    figures: tuple[str, str, str]  # Each side's count, and the weight; blank for a group.
    score: float  # For MAX.
    explanation: str
    terms: list[Term]
    is_group: bool = False
    is_in_group: bool = False

    @property
    def is_network(self) -> bool:
        return any(term.is_network for term in self.terms)


def term_row(term: Term, perspective: Perspective) -> Row:
    """MAX's count comes first, so that the row reads: (left − right) × weight = score."""
    counts = (
        (term.second, term.first)
        if perspective.session.seating.max_side
        else (term.first, term.second)
    )
    own, other = map(figure, counts)
    weight = figure(term.weight)
    score = perspective.for_max(term.score)
    if term.explanation == OWN_TERM or term.is_network:
        return Row(term.name, ("", "", ""), score, term.explanation, [term])
    explanation = f"{term.explanation} ({own} − {other}) × {weight} = {signed(score)}"
    return Row(
        term.name, (own, other, f"×{weight}"), score, explanation, [term], False, bool(term.group)
    )


def table_rows(terms: list[Term], perspective: Perspective, opened: set[str]) -> list[Row]:
    last = [term_row(term, perspective) for term in terms if term.is_network]
    terms = [term for term in terms if not term.is_network]
    unused = [term for term in terms if not (term.first or term.second or term.group)]
    if len(unused) > 2:  # Folding them away leaves room for the nodes.
        folded = [replace(term, group=UNUSED) for term in unused]
        terms = [term for term in terms if term not in unused] + folded
    rows = []
    for group, members in groupby(terms, key=lambda term: term.group):
        counted = list(members)
        if len(counted) > LONGEST_GROUP:
            counted = [term for term in counted if term.first != term.second]
        elif group and group != UNUSED:
            counted = [term for term in counted if term.first or term.second]
        inner = [term_row(term, perspective) for term in counted]
        if group and inner:
            names = ", ".join(row.name.lower() for row in inner)
            score = round(sum(row.score for row in inner), 6)
            hint = f"{names}. Click to open or close."
            uneven = [t for t in counted if t.score]
            rows.append(Row(group, ("", "", ""), score, hint, uneven, True))
        if not group or group in opened:
            rows += inner
    return rows + last


class TermTable(Canvas):
    toggled = Signal()
    pointed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.total = 0.0
        self.opened: set[str] = set()
        self._sides = ("", "")
        self._pointed: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Evaluation terms")

    def show_terms(self, terms: list[Term], perspective: Perspective) -> None:
        sides = perspective.session.game.sides
        first = perspective.session.seating.max_side
        self._sides = sides[first], sides[1 - first]
        self.total = perspective.for_max(sum(term.score for term in terms))
        self.rows = table_rows(terms, perspective, self.opened)
        self.setAccessibleDescription("; ".join(f"{r.name} {signed(r.score)}" for r in self.rows))
        self.fix_height(ROW * (len(self.rows) + 2) + 5)

    @property
    def pointed_row(self) -> Row | None:
        index = self._pointed
        return self.rows[index] if index is not None and 0 <= index < len(self.rows) else None

    def pointed_box(self) -> QRect:
        height = round(ROW * theme.zoom())
        return QRect(0, height * ((self._pointed or 0) + 1), self.width(), height)

    def _point(self, index: int | None) -> None:
        if index != self._pointed:
            self._pointed = index
            self.pointed.emit()
            self.update()

    def _toggle(self) -> None:
        if (row := self.pointed_row) and row.is_group:
            self.opened ^= {row.name}
            self.toggled.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(int(self.at(event).y() // ROW) - 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._toggle()

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rows and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self._point(((self._pointed or 0) + step) % len(self.rows))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toggle()
        elif event.key() == Qt.Key.Key_Escape:
            self._point(None)
        else:
            event.ignore()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        has_counts = not all(row.is_group or row.is_network for row in self.rows)
        heads = (
            ("", *self._sides, "Weight")
            if has_counts
            else ("Click a group for its terms", "", "", "")
        )
        if has_counts and not any(any(row.figures) for row in self.rows):
            heads = ("", "", "", "")  # The user's own terms are plain values.
        self._write_row(painter, 0, (*heads, f"For {self._sides[0]}"), colours.muted, 12)
        if self.pointed_row and self._pointed is not None:
            fill(painter, QRectF(0, (self._pointed + 1) * ROW, self.box.width(), ROW), colours.wash)
        has_groups = any(row.is_group for row in self.rows)
        largest = max([abs(row.score) for row in self.rows] + [1e-9])
        middle = self.box.width() - COLUMN - BAR / 2 + 4
        for index, row in enumerate(self.rows, start=1):
            ink = colours.text if row.score else colours.muted
            is_indented = row.is_group or row.is_in_group or (row.is_network and has_groups)
            name = f"\N{EM SPACE}{row.name}" if is_indented else row.name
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
        room = left + 3 * COLUMN
        if any(counts):  # The name may take all that the first count leaves of its column.
            first = QFontMetricsF(theme.figures(size, bold)).horizontalAdvance(counts[0])
            room = left + COLUMN - first - 3
        font = theme.font(size, bold)
        if QFontMetricsF(font).horizontalAdvance(name) > room:
            font = theme.font(size - 1, bold)
        write(painter, QRectF(0, top, room, ROW), name, ink, font)
        boxes = [QRectF(left + column * COLUMN, top, COLUMN, ROW) for column in range(3)]
        boxes.append(QRectF(self.box.width() - COLUMN - BAR, top, COLUMN + BAR, ROW))
        for box, text in zip(boxes, (*counts, score), strict=True):
            write(painter, box, text, ink, theme.figures(size, bold), RIGHT)

    def explain(self, at: QPointF) -> str:
        index = int(at.y() // ROW) - 1
        if 0 <= index < len(self.rows):
            return f"{self.rows[index].name}: {self.rows[index].explanation}"
        return "Each score is the difference between the two counts, times the weight."
