"""Nodes searched per ply, beside what plain minimax would enter."""

from dataclasses import dataclass
from math import ceil, log10

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from plyglass.engine.full.full import plain_depth
from plyglass.explain.wording import compact, counted, figure
from plyglass.search.minimax_counts import effective_branching
from plyglass.search.report import Report
from plyglass.search.thought import Thought
from plyglass.ui.common import glossary, theme
from plyglass.ui.common.tools import Explainer
from plyglass.ui.common.widgets import (
    CENTRE,
    LEFT,
    RIGHT,
    Canvas,
    Card,
    fill,
    label,
    pen,
    tip,
    write,
)
from plyglass.ui.panel.perspective import Perspective

HEADER = 18
TIGHT_ROW = 13
ROOMY_ROW = 26
LABELS = 66
COLUMN = 86
LOWEST = 72  # The height that upright bars need.
AXIS = 13  # The height of their ply numbers.
COUNT_LENGTH = 30  # Of a count that is written upwards.
WAITING = "Each search shows here how many positions it looked at."
FIGURES_EXPLAINED = (
    "A node is a position that the search entered. Pruned is the share of minimax's nodes that "
    "it skipped, and a cut-off is a node left because α ≥ β. Branching is how much each ply "
    "multiplies the work: first for minimax, then for this search. Speed counts all passes."
)
DEPTH_EXPLAINED = (
    "The limit that ended the search. A nominal depth is the one that the search aims at: it "
    "looks further along some lines, and less far along many."
)


@dataclass(frozen=True)
class Row:
    ply: str
    role: str  # Empty for the last row, of quiescence and extensions.
    searched: int
    minimax: int | None = None
    is_estimate: bool = False
    is_compared: bool = True
    extended: int = 0  # Those of `searched` that are not quiescence, in the last row.

    @property
    def minimax_text(self) -> str:
        if self.minimax is None:
            return "…" if self.role and self.is_compared else ""
        return f"≈{compact(self.minimax)}" if self.is_estimate else f"{self.minimax:,}"


def extended_nodes(report: Report) -> int:
    """Those that lie past the depth without being quiescence."""
    past = slice(report.depth + 1, None)
    return sum(report.nodes_per_ply[past]) - sum(report.quiescence_per_ply[past])


def rows_of(thought: Thought, report: Report, perspective: Perspective) -> list[Row]:
    if report.playouts:
        return [
            Row(
                perspective.ply_number(ply),
                perspective.role((thought.position.side + ply) % 2),
                nodes,
                is_compared=False,
            )
            for ply, nodes in enumerate(report.nodes_per_ply)
        ]
    main = [n - q for n, q in zip(report.nodes_per_ply, report.quiescence_per_ply, strict=True)]
    rows = []
    for ply in range(report.depth + 1):
        searched = main[ply] if ply < len(main) else 0
        minimax = None
        is_estimate = False
        if thought.plan.algorithm == "minimax":
            minimax = searched
        elif counts := thought.minimax:
            minimax = counts.per_ply[ply]
            is_estimate = ply > counts.exact_to
            if is_estimate and thought.plan.is_textbook:
                minimax = max(minimax, searched)  # Random probes can miss a thin, deep branch.
        if searched or minimax:
            role = perspective.role((thought.position.side + ply) % 2)
            rows.append(Row(perspective.ply_number(ply), role, searched, minimax, is_estimate))
    extended = extended_nodes(report)
    if further := extended + sum(report.quiescence_per_ply):
        rows.append(Row("further" if extended else "quiescence", "", further, extended=extended))
    return rows


def summary(thought: Thought, report: Report, rows: list[Row]) -> str:
    if report.playouts:
        speed = compact(report.playouts / max(report.seconds, 1e-6))
        name = report.simulation_name
        kept = f" · {counted(report.kept_playouts, f'earlier {name}')} kept"
        kept *= bool(report.kept_playouts)
        return f"{counted(report.nodes, 'tree node')} visited · {speed} {name}s/s{kept}"
    parts = [counted(report.nodes, "node")]
    if thought.plan.is_textbook and all(row.minimax is not None for row in rows):
        share = 100 * (1 - report.nodes / sum(row.minimax or 0 for row in rows))
        rough = "≈" if any(row.is_estimate for row in rows) else ""
        parts.append("over 99.9% pruned" if share > 99.9 else f"{rough}{share:.1f}% pruned")
    parts.append(counted(report.cutoffs, "cut-off"))
    plies = [row for row in rows if row.role]
    ours = effective_branching(sum(row.searched for row in plies), len(plies) - 1)
    if thought.minimax and thought.plan.algorithm != "minimax":
        plain = effective_branching(sum(row.minimax or 0 for row in plies), len(plies) - 1)
        parts.append(f"branching {plain:.1f} → {ours:.1f}")
    else:
        parts.append(f"branching {ours:.1f}")
    parts.append(f"{compact(report.total_nodes / max(report.seconds, 1e-6))} nodes/s")
    if report.kept_table:  # Or the counts would pass for what this search alone needs.
        parts.append("table kept from the last move")
    if report.ordering_evaluations:
        parts.append(f"{compact(report.ordering_evaluations)} evaluations for ordering")
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def is_nominal(thought: Thought, report: Report) -> bool:
    is_selective = thought.plan.algorithm == "full" and thought.position.rules().techniques != 0
    return is_selective and thought.plan.setting > plain_depth() and report.stopped_by != "solved"


def ending(thought: Thought, report: Report, perspective: Perspective) -> str:
    depth = perspective.depth(report.depth)
    limit = "ply"
    if report.playouts:
        limit = report.simulation_name
        depth = counted(report.playouts, limit)
    elif is_nominal(thought, report):
        depth += " (nominal)"
    if perspective.conceals and report.stopped_by in ("depth", "solved"):
        return f"Stopped at {depth}."  # That a result is proven would be a warning.
    is_plain = not report.playouts and not is_nominal(thought, report)
    if is_plain and report.stopped_by == "depth" and len(report.nodes_per_ply) <= report.depth:
        return f"Every line ended before the ply limit of {depth}."
    return {
        None: f"{depth} done; searching on ({report.seconds:.1f} s)…",
        "depth": f"Stopped by the {limit} limit, at {depth}.",
        "time": f"Stopped by the {figure(thought.seconds)} s time cap, with {depth} complete.",
        "solved": f"Stopped at {depth}: the result is proven.",
        "user": f"Stopped by Move now, with {depth} complete.",
    }[report.stopped_by]


class NodeChart(Canvas):
    """A row for each ply. If the rows would not fit, the bars stand side by side instead."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.setAccessibleName("Nodes per ply")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_rows(self, rows: list[Row]) -> None:
        self.rows = rows
        self.setAccessibleDescription("; ".join(f"{row.ply}: {row.searched}" for row in rows))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(LOWEST, HEADER + TIGHT_ROW * max(3, len(self.rows)))) * theme.zoom()

    @property
    def is_upright(self) -> bool:
        return self._row_height() < TIGHT_ROW - 0.5

    def place(self, index: int) -> QRectF:
        """Where a ply is drawn."""
        if not self.is_upright:
            height = self._row_height()
            return QRectF(0, HEADER + index * height, self.box.width(), height)
        width = self.box.width() / len(self.rows)
        return QRectF(index * width, HEADER, width, self.box.height() - HEADER)

    def _row_height(self) -> float:
        return min(ROOMY_ROW, (self.box.height() - HEADER) / max(1, len(self.rows)))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.rows:
            write(painter, self.box, WAITING, colours.muted, theme.font(12), CENTRE)
            return
        self._draw_header(painter, colours)
        largest = max(max(row.searched, row.minimax or 0) for row in self.rows)
        (self._draw_upright if self.is_upright else self._draw_rows)(painter, colours, largest)

    def _draw_upright(self, painter: QPainter, colours: theme.Theme, largest: int) -> None:
        first = self.place(0)
        small = theme.figures(10)
        floor = first.bottom() - AXIS
        room = first.height() - AXIS - 5
        has_counts = first.width() >= 10 and room > COUNT_LENGTH + 8
        if has_counts and room < 2 * COUNT_LENGTH:  # No count would fit inside its bar.
            room -= COUNT_LENGTH + 3
        every = ceil((8 + 6 * max(len(row.ply) for row in self.rows if row.role)) / first.width())
        for index, row in enumerate(self.rows):
            box = self.place(index)
            ours = colours.accent if row.role else theme.tint(colours.accent, 0.45)
            for count, colour in ((row.minimax, colours.line), (row.searched, ours)):
                height = 3 + room * log10(count) / log10(max(largest, 10)) if count else 0
                bar = QRectF(box.left() + box.width() * 0.1, floor, box.width() * 0.8, -height)
                fill(painter, bar.normalized(), colour, 2)
            if not row.role or (index % every == 0 and index <= len(self.rows) - every):
                under = QRectF(box.center().x() - 15, floor, 30, AXIS + 2)
                text = row.ply if row.role else "+"
                write(painter, under, text, colours.muted, small, CENTRE)
            if has_counts:
                top = QPointF(box.center().x(), floor - height - 3)
                self._write_upwards(painter, colours, row.searched, top)

    @staticmethod
    def _write_upwards(painter: QPainter, colours: theme.Theme, count: int, top: QPointF) -> None:
        """Above the bar's top, or inside the bar if it is too tall for that."""
        is_inside = top.y() < HEADER + COUNT_LENGTH
        painter.save()
        painter.translate(top)
        painter.rotate(-90)
        box = QRectF(-66 if is_inside else 0, -6, 60, 12)
        ink, align = (colours.on_accent, RIGHT) if is_inside else (colours.text, LEFT)
        write(painter, box, compact(count), ink, theme.font(10), align)
        painter.restore()

    def _draw_rows(self, painter: QPainter, colours: theme.Theme, largest: int) -> None:
        right = self.box.width()
        height = self._row_height()
        room = right - LABELS - 2 * COLUMN - 8
        size = 13 if height >= 18 else 11

        def bar(count: int, top: float) -> QRectF:
            length = 5 + room * log10(count) / log10(max(largest, 10)) if count else 0
            return QRectF(LABELS, top + height * 0.17, length, height * 0.66)

        for index, row in enumerate(self.rows):
            top = HEADER + index * height
            fill(painter, bar(row.minimax or 0, top), colours.line)
            fill(painter, bar(row.searched, top), colours.accent if row.role else colours.wash)
            if row.role:
                box = QRectF(0, top, 27, height)
                write(painter, box, row.ply, colours.text, theme.figures(size, bold=True))
                write(painter, box.translated(29, 0), row.role, colours.muted, theme.font(10))
            else:
                painter.setBrush(QBrush(QColor(colours.accent), Qt.BrushStyle.BDiagPattern))
                painter.setPen(pen(colours.accent, 1))
                painter.drawRoundedRect(bar(row.searched, top), 3, 3)
                write(
                    painter, QRectF(0, top, LABELS, height), row.ply, colours.muted, theme.font(11)
                )
            box = QRectF(right - COLUMN, top, COLUMN, height)
            digits = theme.figures(size)
            write(painter, box, row.minimax_text, colours.muted, digits, RIGHT)
            box.adjust(-COLUMN - 20, 0, -COLUMN, 0)
            write(painter, box, f"{row.searched:,}", colours.text, digits, RIGHT)

    def _draw_header(self, painter: QPainter, colours: theme.Theme) -> None:
        small = theme.font(11)
        if self.is_upright:
            last = self.rows[-1]
            scale = "log scale"
            if not last.role:
                scale += ", + is quiescence, extensions" if last.extended else ", + is quiescence"
            write(painter, QRectF(0, 0, 240, HEADER), scale, colours.muted, small)
        else:
            write(painter, QRectF(0, 0, LABELS, HEADER), "Ply", colours.muted, small)
            write(painter, QRectF(LABELS, 0, 80, HEADER), "log scale", colours.muted, small)
        for column, (name, colour) in enumerate(
            (("minimax", colours.line), ("searched", colours.accent))
        ):
            if not column and not self.rows[0].is_compared:
                continue
            box = QRectF(self.box.width() - (column + 1) * COLUMN, 0, COLUMN, HEADER)
            write(painter, box, name, colours.muted, small, RIGHT)
            left = box.right() - painter.fontMetrics().horizontalAdvance(name) - 14
            fill(painter, QRectF(left, 4.5, 9, 9), colour, 2)

    def explain(self, at: QPointF) -> str:
        row = next((r for i, r in enumerate(self.rows) if self.place(i).contains(at)), None)
        if not row:
            return ""
        if not row.role:
            quiet = counted(row.searched - row.extended, "position")
            text = f"{glossary.QUIESCENCE} It entered {quiet}."
            if row.extended:
                text += f" {glossary.EXTENSION} Extensions entered {row.extended:,} past the depth."
            return text
        if not row.is_compared:
            return f"The tree has {counted(row.searched, 'visited node')} at ply {row.ply}."
        how = " (estimated from random lines)" if row.is_estimate else ""
        again = ""
        if row.minimax is not None and row.searched > row.minimax:
            again = " A move that beats expectations is searched twice, and counted twice."
        aim = "high" if row.role == "MAX" else "low"
        return (
            f"At ply {row.ply}, where {row.role}, who wants the score {aim}, is to move, "
            f"the search entered {counted(row.searched, 'position')}. "
            f"Plain minimax would enter {row.minimax_text}{how}.{again}"
        )


class NodesCard(Card):
    def __init__(self) -> None:
        super().__init__("Nodes searched per ply")
        self.chart = NodeChart()
        self.totals = label("note")
        self.ending = label("note")
        self.totals.setWordWrap(True)
        self.totals.setToolTip(tip(FIGURES_EXPLAINED))
        self.ending.setWordWrap(True)
        self.ending.setToolTip(tip(DEPTH_EXPLAINED))
        self.scope = label("note")
        self.header.addWidget(self.scope)
        further = glossary.QUIESCENCE, glossary.EXTENSION
        words = glossary.PLY, FIGURES_EXPLAINED, *further, glossary.PLAYOUT, glossary.VISIT
        self.header.insertWidget(1, Explainer("What do these figures mean?", *words))
        self.body.addWidget(self.ending)
        self.body.addWidget(self.totals)
        self.body.addWidget(self.chart, 1)

    def give_way(self, excess: int) -> None:
        """Hides the fewest notes that make up for that many pixels, or none if they cannot."""
        notes = self.totals, self.ending
        width = self.body.contentsRect().width()
        heights = [note.heightForWidth(width) + self.body.spacing() for note in notes]
        for note, height in zip(notes, heights, strict=True):
            if note.isHidden():
                excess += height
        is_enough = excess <= sum(heights)
        for note, height in zip(notes, heights, strict=True):
            gives_way = is_enough and excess > 0
            if gives_way != note.isHidden():
                note.setHidden(gives_way)
                # Or the next call would be told the old height, and would undo this.
                self.body.invalidate()
                self.updateGeometry()
            excess -= height

    def show_thought(self, thought: Thought | None, perspective: Perspective) -> None:
        if not thought or not thought.report:
            self.chart.show_rows([])
            self.totals.clear()
            self.ending.clear()
            self.scope.clear()
            return
        if not thought.report.depth and not thought.report.playouts:
            self.chart.show_rows([])
            self.totals.clear()
            self.scope.clear()
            self.ending.setText("Not one ply is finished, so this is only the best move so far.")
            return
        rows = rows_of(thought, thought.report, perspective)
        self.chart.show_rows(rows)
        self.scope.setText("in the tree" if thought.report.playouts else "last complete pass")
        totals = summary(thought, thought.report, rows)
        limit = ending(thought, thought.report, perspective)
        self.totals.setText(totals)
        self.ending.setText(limit)
        self.scope.setToolTip(tip(f"{limit} {totals}"))  # For when these have given way.
