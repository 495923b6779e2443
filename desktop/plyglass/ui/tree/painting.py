"""Draws a tree scene, for the screen and for export alike."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from plyglass.lab.trees.narration import cut_name
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Node
from plyglass.ui.board.diagram import paint_diagram
from plyglass.ui.board.small import paint_position
from plyglass.ui.common.theme import Theme, font, tint
from plyglass.ui.common.widgets import CENTRE, LEFT, RIGHT, fill, pen
from plyglass.ui.tree.scene import TreeScene


def text(
    painter: QPainter,
    at: QPointF,
    words: str,
    colour: str,
    size: int,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    share = 0 if align == LEFT else 1 if align == RIGHT else 0.5
    painter.drawText(
        at + QPointF(-share * painter.fontMetrics().horizontalAdvance(words), 0.36 * size), words
    )


class TreePainter:
    def __init__(
        self,
        scene: TreeScene,
        painter: QPainter,
        colours: Theme,
        is_live: bool = False,
        marks_step: bool = False,
    ) -> None:
        """A live tree is for the screen. It always marks the node whose code is running."""
        self.scene = scene
        self.painter = painter
        self.colours = colours
        self.is_live = is_live
        self.scale = scene.type_scale
        self.best = set(scene.best_line())
        is_running = (
            (is_live or marks_step) and not scene.quiz and scene.step < scene.trace.last_step
        )
        self.current = scene.trace.step(scene.step).actor if is_running else None
        self.active = set(self.current.lineage() if self.current else ())
        self.selected = scene.selected if is_live else None
        self.is_game = isinstance(scene.trace.subject, GameSubject)

    def paint(self) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._levels()
        parts = self._edge, self._node, self._labels, self._cut, self._probability, self._cut_name
        for part in parts:
            for node, box in self.scene.boxes.items():
                part(node, box)

    def _label(
        self,
        at: QPointF,
        words: str,
        ink: str,
        size: int = 12,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        text(self.painter, at, words, ink, round(size * self.scale), bold, align)

    def _chip(self, at: QPointF, words: str, ink: str, bold: bool = False) -> None:
        """A label that may lie across branches."""
        self.painter.setFont(font(12 * self.scale, bold))
        box = QRectF(0, 0, self.painter.fontMetrics().horizontalAdvance(words) + 6, 15 * self.scale)
        box.moveCenter(at)
        fill(self.painter, box, self.colours.card, 4)
        self._label(at, words, ink, bold=bold)

    def _levels(self) -> None:
        for name, y in self.scene.levels():
            self._label(QPointF(12, y), name, self.colours.muted, 13, True, LEFT)

    def _ink(self, node: Node) -> str:
        scene = self.scene
        if node in scene.wrong:
            return self.colours.rival
        if node is self.current:
            return self.colours.accent
        is_lit = not scene.is_pruned(node) if scene.quiz else node.is_entered(scene.step)
        return self.colours.text if is_lit else self.colours.faint

    def _ends(self, node: Node, box: QRectF) -> tuple[QPointF, QPointF]:
        assert node.parent
        above = self.scene.boxes[node.parent]
        below_value = 20 * self.scene.node_scale if self.scene.boards else 0
        return QPointF(above.center().x(), above.bottom() + below_value), QPointF(
            box.center().x(), box.top()
        )

    def _edge(self, node: Node, box: QRectF) -> None:
        if node.parent:
            is_strong = node in self.best or node in self.active
            ink = self.colours.muted if self._ink(node) == self.colours.text else self._ink(node)
            line = pen(
                self.colours.accent if is_strong else ink,
                4 if node in self.best else 2.4 if is_strong else 1.2,
            )
            if self.scene.is_pruned(node):
                line.setStyle(Qt.PenStyle.DashLine)
            self.painter.setPen(line)
            self.painter.drawLine(*self._ends(node, box))

    def _node(self, node: Node, box: QRectF) -> None:
        painter = self.painter
        scene = self.scene
        ink = self._ink(node)
        if node is self.selected:
            fill(painter, box.adjusted(-6, -6, 6, 6), tint(self.colours.accent, 0.28), 10)
        shape = QPainterPath()
        middle = box.center()
        if scene.boards or node.is_leaf:
            shape.addRoundedRect(box, 6, 6)
        elif node.is_chance:
            shape.addEllipse(box)
        else:
            tip, base = (box.top(), box.bottom()) if node.is_max else (box.bottom(), box.top())
            corners = [
                QPointF(middle.x(), tip),
                QPointF(box.left(), base),
                QPointF(box.right(), base),
            ]
            shape.addPolygon(QPolygonF(corners))
            shape.closeSubpath()
            middle.setY(base + (tip - base) * 0.27)
        painter.fillPath(
            shape, QColor(self.colours.wash if node is self.current else self.colours.card)
        )
        if scene.boards:
            painter.setOpacity(0.35 if ink == self.colours.faint else 1)
            if self.is_live:
                paint_position(painter, node.spot, box.adjusted(2, 2, -2, -2), is_sketch=True)
            else:
                paint_diagram(painter, node.spot, box.adjusted(2, 2, -2, -2))
            painter.setOpacity(1)
            middle.setY(box.bottom() + 11 * scene.node_scale)
        outline = pen(ink, 2.8 if node is self.current or node in scene.wrong else 1.5)
        if scene.is_pruned(node):
            outline.setStyle(Qt.PenStyle.DashLine)
        painter.strokePath(shape, outline)
        value = scene.value_text(node)
        if len(value) < 5 or node.is_leaf or scene.boards:
            text(painter, middle, value, ink, round(14 * scene.node_scale), bold=True)
        elif scene.is_large:  # Better across the outline than too small to read.
            self._chip(middle, value, ink, bold=True)
        else:
            text(painter, middle, value, ink, 11, bold=True)

    def _labels(self, node: Node, box: QRectF) -> None:
        painter = self.painter
        scene = self.scene
        colours = self.colours
        # A projector washes out grey.
        plain = colours.text if scene.is_large else colours.muted
        middle = box.center()
        ink = colours.faint if self._ink(node) == colours.faint else plain
        if self.is_game and node.parent:
            self._chip(QPointF(middle.x(), box.top() - 3 - 8 * self.scale), node.name, ink)
        elif node.is_leaf:
            self._label(QPointF(middle.x(), box.bottom() + 11 * self.scale), node.name, ink)
        else:
            at = QPointF(box.left() + 8, middle.y() + (-6 if node.is_max else 6))
            if node.is_chance or scene.boards:
                at = QPointF(box.left() - 5, middle.y())
            self._label(at, node.name, ink, 13, True, RIGHT)
        is_current = node is self.current
        gap = 5 if scene.boards or node.is_chance else 1
        if scene.is_large:
            gap = max(gap, 4)  # A long value may stand out of its triangle.
        for row, words in enumerate(scene.window_texts(node)):
            at = QPointF(box.right() + gap * self.scale, middle.y() + (15 * row - 8) * self.scale)
            bold = is_current and scene.is_large
            self._label(at, words, colours.accent if is_current else plain, 12, bold, LEFT)
        if node in scene.wrong:
            text(painter, box.topRight() + QPointF(2, -4), "✗", colours.rival, 16, bold=True)
        if not node.is_leaf and not scene.is_open(node):
            at = QPointF(
                box.center().x(), box.bottom() + (32 if scene.boards else 13) * scene.node_scale
            )
            fill(painter, QRectF(at.x() - 11, at.y() - 8, 22, 16), colours.line, 8)
            text(painter, at, "+", colours.text, 13, bold=True)

    def _probability(self, node: Node, box: QRectF) -> None:
        """Near the child, where the branches have spread apart."""
        if node.probability:
            ink = self.colours.accent if node in self.active else self._ink(node)
            if ink == self.colours.faint:
                ink = self.colours.muted  # It is part of the question, and must be read.
            self._chip(QLineF(*self._ends(node, box)).pointAt(0.68), node.probability, ink)

    def _cut(self, node: Node, box: QRectF) -> None:
        """A bar across each branch that is cut."""
        if node.parent and self.scene.is_pruned(node) and not self.scene.is_pruned(node.parent):
            middle = QLineF(*self._ends(node, box)).center()
            self.painter.setPen(pen(self.colours.rival, 2.6))
            self.painter.drawLine(middle + QPointF(-8, 5), middle + QPointF(8, -5))

    def _cut_name(self, node: Node, box: QRectF) -> None:
        """The kind of cut-off, beyond the last bar of its node."""
        parent = node.parent
        scene = self.scene
        if scene.quiz or not parent or not parent.visit or not scene.is_pruned(node):
            return
        cut = [child for child in parent.children if not child.visit]
        if node is cut[0 if scene.is_large and len(cut) > 4 else -1]:  # The last may be far off.
            aside = (11 + 29 * self.scale) * (-1 if scene.trace.subject.right_to_left else 1)
            at = QLineF(*self._ends(node, box)).center() + QPointF(aside, -9)
            self._chip(at, cut_name(parent), self.colours.rival, bold=True)
