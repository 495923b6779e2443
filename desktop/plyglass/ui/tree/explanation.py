"""Beside the tree: what this step did, the selected board, the pseudocode, and the counts."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from plyglass.engine.passes import Pass
from plyglass.engine.terms import OWN_TERM
from plyglass.explain.wording import compact, figure, signed
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import COUNTED_NODES, Method, Node
from plyglass.lab.walkthroughs.walkthrough import CodeLine
from plyglass.ui.board.small import paint_position
from plyglass.ui.common import theme
from plyglass.ui.common.breakdowns import Breakdown, Breakdowns
from plyglass.ui.common.widgets import RIGHT, Canvas, fill, write

ROW = 18
METHODS = {
    method: method.title()
    for method in (
        Method("minimax"),
        Method("alphabeta"),
        Method("alphabeta-hard"),
        Method("alphabeta", ordering=True),
        Method("alphabeta-hard", ordering=True),
    )
}


def methods_like(method: Method) -> list[Method]:
    """Those that cut off by the same rule."""
    return [each._replace(strict=method.strict) for each in METHODS]


class Pseudocode(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.lines: tuple[CodeLine, ...] = ()
        self.setAccessibleName("Pseudocode")

    def show_lines(self, lines: tuple[CodeLine, ...]) -> None:
        self.lines = lines
        self.fix_height(ROW * len(lines) + 8)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        fill(painter, self.box, colours.well, 7)
        for index, (line, is_lit) in enumerate(self.lines):
            row = QRectF(4, 4 + index * ROW, self.box.width() - 8, ROW)
            if is_lit:
                fill(painter, row, theme.tint(colours.accent, 0.22), 4)
            write(painter, row.adjusted(6, 0, 0, 0), line, colours.text, theme.font(13, is_lit))


class Comparison(Canvas):
    """The counts of every method on the same tree. Choosing a row shows that method."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.method = Method("alphabeta")
        self.has_chance = False
        self.counts: Mapping[Method, Pass | None] = {}
        self.fix_height(ROW * (len(METHODS) + 1) + 2)
        self.setAccessibleName("Algorithm")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def cells(self, method: Method) -> tuple[str, ...]:
        if method not in self.counts:
            return "…", "", ""
        if not (found := self.counts[method]):
            return f">{compact(COUNTED_NODES)}", "", ""
        counts = (sum(found.nodes_per_ply), found.leaves, found.cutoffs)
        return tuple(f"{count:,}" if count < 10**6 else compact(count) for count in counts)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        for index, method in enumerate([None, *methods_like(self.method)]):
            name = method.title(self.has_chance) if method else "Choose a method"
            cells = self.cells(method) if method else ("Nodes", "Leaves", "Cut-offs")
            row = QRectF(0, index * ROW, self.box.width(), ROW)
            is_chosen = method == self.method
            ink = colours.on_accent if is_chosen else colours.text if method else colours.muted
            if is_chosen:
                fill(painter, row, colours.accent, 4)
            write(painter, row.adjusted(6, 0, 0, 0), name, ink, theme.font(12, is_chosen))
            for column, cell in enumerate(reversed(cells)):
                write(
                    painter,
                    row.adjusted(0, 0, -6 - 58 * column, 0),
                    cell,
                    ink,
                    theme.figures(12),
                    RIGHT,
                )

    def explain(self, at: QPointF) -> str:
        return (
            "Ordered: each node sorts its children by evaluation first. In a made-up tree, "
            "the best comes first."
        )

    def _choose(self, index: int) -> None:
        if 0 <= index < len(METHODS):
            self.chosen.emit(methods_like(self.method)[index])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(int(self.at(event).y() // ROW) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            row = methods_like(self.method).index(self.method)
            self._choose(row + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            event.ignore()


class NodeBoard(Canvas):
    """A node's position and, at a leaf, the terms that make its value."""

    def __init__(self, breakdowns: Breakdowns) -> None:
        super().__init__()
        self.setAccessibleName("The node’s position")
        self._breakdowns = breakdowns
        self.node: Node | None = None
        self.turned = False
        self.rows: list[tuple[str, str]] = []

    def show_node(self, node: Node) -> None:
        subject = node.trace.subject
        self.node = node
        self.rows = []
        self.setVisible(isinstance(subject, GameSubject))
        if not isinstance(subject, GameSubject):
            return
        sides = node.spot.game.sides
        self.rows = [(f"After {node.name}" if node.parent else "The root", "")]
        if ending := node.spot.ending():
            self.rows += [(ending.headline, ""), (ending.rule, "")]
        elif node.is_leaf:
            terms = self._breakdowns.get(node.spot, subject.evaluation, subject.root_side)
            self.rows += [*_term_rows(terms, subject.max_side), ("Total", node.leaf_text)]
        else:
            self.rows.append((f"{sides[node.spot.side]} ({node.role}) to move", ""))
        self.fix_height(max(140, 15 * len(self.rows)))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.node:
            return
        paint_position(painter, self.node.spot, QRectF(1, 2, 134, 134), turned=self.turned)
        for index, (name, value) in enumerate(self.rows):
            row = QRectF(144, 15 * index, self.box.width() - 144, 15)
            font = theme.figures(12, not index or name == "Total")
            write(painter, row, value, colours.text, font, RIGHT)
            write(
                painter,
                row.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(value) - 4, 0),
                name,
                colours.text,
                font,
            )


def _term_rows(terms: Breakdown | None, max_side: int) -> list[tuple[str, str]]:
    if not isinstance(terms, list):
        return [(str(terms or "…"), "")]
    sign = -1 if max_side else 1
    groups: dict[str, float] = {}
    rows = []
    for term in terms:
        own, other = map(figure, (term.first, term.second)[::sign])
        if term.group or term.is_network:
            name = term.group or term.name
            groups[name] = groups.get(name, 0) + sign * term.score
        elif term.explanation == OWN_TERM:
            rows.append((term.name, signed(sign * term.score)))
        elif term.first or term.second:
            rows.append((f"{term.name} {own} − {other}", signed(sign * term.score)))
    return rows + [(name, signed(score)) for name, score in groups.items()]
