"""One page's part of a tree in ink: with lines to write on, or with the answers on them."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Node
from plyglass.ui.board.diagram import INK, PAPER, RULE, paint_diagram
from plyglass.ui.common.theme import LIGHT
from plyglass.ui.common.widgets import LEFT, RIGHT, fill, pen
from plyglass.ui.tree.painting import text
from plyglass.ui.tree.worksheets.layout import BLANK, MOVE, Part

ANSWER = "#a82a14"  # A marker's red, dark enough for a grey printer.
ROW = 21


class PartPainter:
    def __init__(self, painter: QPainter, part: Part, boards: bool, is_key: bool) -> None:
        self.painter = painter
        self.boxes = part.boxes
        self.boards = boards
        self.is_key = is_key
        self.trace = next(iter(part.boxes)).trace
        self.is_game = isinstance(self.trace.subject, GameSubject)
        self.best = set(self.trace.principal_line() if is_key else ())

    def paint(self) -> None:
        self._levels()
        for draw in (self._edge, self._edge_label, self._node, self._name, self._blanks):
            for node, box in self.boxes.items():
                draw(node, box)

    def _is_pruned(self, node: Node) -> bool:
        return self.is_key and not node.visit

    def _ink(self, node: Node) -> str:
        return RULE if self._is_pruned(node) else INK

    def _levels(self) -> None:
        for ply in {node.ply for node in self.boxes}:
            inner = [node for node in self.boxes if node.ply == ply and not node.is_leaf]
            if len({node.role for node in inner}) == 1:  # On a mixed level, the shapes tell.
                at = QPointF(0, self.boxes[inner[0]].center().y())
                text(self.painter, at, inner[0].role, LIGHT.muted, 12, True, LEFT)

    def _line(self, parent: Node, box: QRectF) -> QLineF:
        above = self.boxes[parent]
        end = box.top() - MOVE if self.is_game else box.top()
        return QLineF(above.center().x(), above.bottom(), box.center().x(), end)

    def _edge(self, node: Node, box: QRectF) -> None:
        if not node.parent:
            return
        line = self._line(node.parent, box)
        stroke = pen(self._ink(node), 1)
        if self._is_pruned(node):
            stroke.setDashPattern([4, 4])
        self.painter.setPen(pen(ANSWER, 3.2) if node in self.best else stroke)
        self.painter.drawLine(line)
        if self._is_pruned(node) and node.parent.visit:
            self.painter.setPen(pen(ANSWER, 2.4))
            for slant in (QPointF(6, 6), QPointF(6, -6)):
                self.painter.drawLine(line.pointAt(0.62) - slant, line.pointAt(0.62) + slant)

    def _edge_label(self, node: Node, box: QRectF) -> None:
        """The move, or the probability, that leads here."""
        if node.parent and (words := node.name if self.is_game else node.probability):
            at = QPointF(box.center().x(), box.top() - 9)
            if not self.is_game:
                at = self._line(node.parent, box).pointAt(0.62)
            width = 7 * len(words) + 2
            fill(self.painter, QRectF(at.x() - width / 2, at.y() - 7, width, 14), PAPER)
            text(self.painter, at, words, self._ink(node), 12)

    def _node(self, node: Node, box: QRectF) -> None:
        painter = self.painter
        middle = box.center()
        painter.setPen(pen(self._ink(node), 1.3))
        painter.setBrush(QColor(PAPER))
        if self.boards:
            painter.setOpacity(0.45 if self._is_pruned(node) else 1)
            paint_diagram(painter, node.spot, box)
            painter.setOpacity(1)
            middle.setY(box.bottom() + 12)
        elif node.is_leaf:
            painter.drawRoundedRect(box, 4, 4)
        elif node.is_chance:
            painter.drawEllipse(middle, box.height() / 2, box.height() / 2)
        else:
            tip, base = (box.top(), box.bottom())[:: 1 if node.is_max else -1]
            corners = ((middle.x(), tip), (box.left(), base), (box.right(), base))
            painter.drawPolygon([QPointF(x, y) for x, y in corners])
            middle.setY(base + (tip - base) * 0.25)
        if node.is_leaf:
            text(painter, middle, node.leaf_text, self._ink(node), 14, True)
        elif not self.boards:
            value = self._answers(node)["v"]
            text(painter, middle, value, ANSWER, min(15, 56 // max(1, len(value))), True)

    def _name(self, node: Node, box: QRectF) -> None:
        if self.is_game:
            return
        if node.is_leaf:
            at = QPointF(box.center().x(), box.bottom() + 11)
            text(self.painter, at, node.name, LIGHT.muted, 11)
        else:
            at = box.center() + QPointF(-20, -8 if node.is_max else 8)
            if node.is_chance:
                at = box.center() + QPointF(-27, 0)
            text(self.painter, at, node.name, self._ink(node), 13, True, RIGHT)

    def _answers(self, node: Node) -> dict[str, str]:
        if not self.is_key or not node.visit:
            return dict.fromkeys("vαβ", "")
        end = self.trace.last_step
        alpha, beta = map(self.trace.text, node.window(end))
        return {"v": node.value_text(end), "α": alpha, "β": beta}

    def _blanks(self, node: Node, box: QRectF) -> None:
        if node.is_leaf or self._is_pruned(node):
            return
        signs = "v" if self.boards else ""
        if node.has_window:
            signs += "αβ"
        left = box.right() + (4 if self.boards else -6)
        top = box.center().y() - ROW * (len(signs) - 1) / 2
        if not self.boards:  # Towards the triangle's tip, where there is room.
            top += -10 if node.is_max else 3
        for row, sign in enumerate(signs):
            y = top + row * ROW
            text(self.painter, QPointF(left, y), sign, INK, 13, align=LEFT)
            self.painter.setPen(pen(RULE, 0.7))
            self.painter.setBrush(Qt.BrushStyle.NoBrush)
            self.painter.drawLine(QPointF(left + 11, y + 7), QPointF(left + BLANK - 4, y + 7))
            answer = self._answers(node)[sign]
            size = min(13, 72 // max(1, len(answer)))
            text(self.painter, QPointF(left + BLANK / 2 + 4, y), answer, ANSWER, size, True)
