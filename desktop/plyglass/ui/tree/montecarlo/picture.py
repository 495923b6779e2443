"""The growing tree. Each row holds the children of one node on this playout's path."""

from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from plyglass.explain.wording import counted, plies
from plyglass.lab.montecarlo import narration
from plyglass.lab.montecarlo.uct import Node, Phase, Playout
from plyglass.lab.montecarlo.walkthrough import MonteCarloScene
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, LEFT, Canvas, fill, pen, write

SMALLEST = QSizeF(700, 450)
TOP = 72
MARGIN = 78
LEVEL = 92  # From one row to the next.
ROWS = 4
HEIGHT = 42  # Of a node.
SKETCH_PLIES = 3
SKETCH_STEP = 6


class MonteCarloPainter:
    def __init__(self, scene: MonteCarloScene, size: QSizeF) -> None:
        self.step = scene.now
        self.size = size
        self.path = self.step.node.lineage()
        self.boxes: dict[Node, QRectF] = {}
        self.notes: list[tuple[Node, QRectF, str]] = []  # Of the moves that a row leaves out.
        forks = self.path[:-1]
        if self.step.phase in (Phase.SELECT, Phase.CHOOSE) and self.step.node.move_count:
            forks = self.path
        self.forks = forks[1 - ROWS :]
        self.boxes[self.forks[0]] = QRectF(0, 0, self._width([self.forks[0]]), HEIGHT)
        self.boxes[self.forks[0]].moveCenter(QPointF((MARGIN + size.width()) / 2, TOP))
        for fork in self.forks:
            self._place_children(fork)

    def _width(self, nodes: list[Node]) -> float:
        metrics = QFontMetricsF(theme.font(15, bold=True))
        texts = (text for n in nodes for text in (n.move, narration.tally(n, self.step.done)))
        return min(120, max([40, *map(metrics.horizontalAdvance, texts)]) + 12)

    def _place_children(self, fork: Node) -> None:
        """A row that is too long keeps the path's node and the most visited."""
        children = self.step.children(fork)
        above = self.boxes[fork].center()
        width = self._width(children)
        room = self.size.width() - MARGIN - 8
        untried = fork.move_count - len(children)
        most = int(room // (width + 6))
        if untried or len(children) > most:
            most = int((room - 92) // (width + 6))
        ranked = sorted(children, key=lambda n: (n not in self.path, -n.visits(self.step.done)))
        shown = [child for child in children if child in ranked[:most]]
        left_out = ((len(children) - len(shown), "more"), (untried, "untried"))
        note = "\n".join(f"{count} {word}" for count, word in left_out if count)
        note_width = 92 if note else 0
        pitch = min(width + 30, (room - note_width) / max(1, len(shown)))
        length = pitch * len(shown) + note_width
        left = MARGIN + max(0, min(above.x() - MARGIN - length / 2, room - length))
        top = above.y() + LEVEL - HEIGHT / 2
        for index, child in enumerate(shown):
            self.boxes[child] = QRectF(left + (index + 0.5) * pitch - width / 2, top, width, HEIGHT)
        if note:
            self.notes.append((fork, QRectF(left + length - 88, top, 86, HEIGHT), note))

    def paint(self, painter: QPainter, colours: theme.Theme) -> None:
        self.painter = painter
        self.colours = colours
        self._phases()
        self._levels()
        for node in sorted(self.boxes, key=self.path.__contains__):
            self._edge(node)
        for node, box in self.boxes.items():
            if node not in self.forks:
                self._sketch(node, box.left(), box.width(), box.bottom(), SKETCH_PLIES)
            self._node(node, box)
        for fork, box, note in self.notes:
            outline = pen(colours.faint, 1.2)
            outline.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(outline)
            above = self.boxes[fork]
            painter.drawLine(
                QLineF(above.center().x(), above.bottom(), box.center().x(), box.top())
            )
            painter.setBrush(QColor(colours.card))
            painter.drawRoundedRect(box, 9, 9)
            painter.setFont(theme.font(14))
            painter.setPen(QColor(colours.muted))
            painter.drawText(box, CENTRE, note)
        if self.step.playout:
            self._playout(self.step.playout)

    def _phases(self) -> None:
        colours = self.colours
        phases = list(Phase)[:4]
        left = (MARGIN + self.size.width() - 124 * len(phases)) / 2
        for index, phase in enumerate(phases):
            box = QRectF(left + 124 * index + 3, 9, 118, 28)
            is_lit = phase is self.step.phase
            fill(self.painter, box, colours.accent if is_lit else colours.well, 14)
            words = f"{index + 1}  {narration.TITLES[phase]}"
            ink = colours.on_accent if is_lit else colours.muted
            write(self.painter, box, words, ink, theme.font(15, bold=True), CENTRE)

    def _levels(self) -> None:
        """Whose moves each row holds, and so whose wins."""
        above = self.path.index(self.forks[0])
        names = [f"ply {above}" if above else "", *(fork.chooser for fork in self.forks)]
        for row, name in enumerate(names):
            box = QRectF(12, TOP + row * LEVEL - 12, MARGIN - 14, 24)
            write(self.painter, box, name, self.colours.muted, theme.font(15, bold=True), LEFT)

    def _edge(self, node: Node) -> None:
        if not node.parent or node.parent not in self.boxes:
            return
        above = self.boxes[node.parent]
        box = self.boxes[node]
        is_lit = node in self.path
        start = QPointF(above.center().x(), above.bottom())
        end = box.center()
        end.setY(box.top())
        painter = self.painter
        painter.setPen(pen(self.colours.accent, 3) if is_lit else pen(self.colours.faint, 1.1))
        painter.drawLine(start, end)
        if is_lit and self.step.phase is Phase.BACK_UP:
            words = f"+{narration.wins_text(self._reward(node))}/+1"
            chip = QRectF(0, 0, 62, 22)
            chip.moveCenter((start + end) / 2)
            fill(painter, chip, self.colours.accent, 11)
            write(painter, chip, words, self.colours.on_accent, theme.font(14, bold=True), CENTRE)

    def _reward(self, node: Node) -> float:
        return node.wins(self.step.done) - node.wins(self.step.number)

    def _sketch(self, node: Node, left: float, width: float, top: float, depth: int) -> None:
        """The top of a subtree in miniature, to show where the search has spent its playouts."""
        children = self.step.children(node) if depth and width > 1 else []
        self.painter.setPen(pen(self.colours.faint, 0.8))
        for index, child in enumerate(children):
            share = width / len(children)
            end = QPointF(left + (index + 0.5) * share, top + SKETCH_STEP)
            self.painter.drawLine(QPointF(left + width / 2, top), end)
            self._sketch(child, left + index * share, share, top + SKETCH_STEP, depth - 1)

    def _node(self, node: Node, box: QRectF) -> None:
        painter = self.painter
        colours = self.colours
        is_lit = node in self.path
        is_current = node is self.step.node
        painter.setPen(pen(colours.accent, 2.4) if is_lit else pen(colours.muted, 1.2))
        paper = colours.accent if is_current else colours.wash if is_lit else colours.card
        painter.setBrush(QColor(paper))
        painter.drawRoundedRect(box, 9, 9)
        ink = colours.on_accent if is_current else colours.text
        name = box.adjusted(2, 2, -2, -20)
        tally = box.adjusted(2, 20, -2, -2)
        write(painter, name, node.move or "root", ink, theme.font(15, bold=True), CENTRE)
        write(painter, tally, narration.tally(node, self.step.done), ink, theme.font(15), CENTRE)

    def _playout(self, playout: Playout) -> None:
        painter = self.painter
        colours = self.colours
        box = self.boxes[self.step.node]
        words = narration.verdict(playout)
        words = words[0].upper() + words[1:]
        if playout.plies:
            words += f" after {plies(playout.plies)}"
        font = theme.font(15, bold=True)
        x = box.center().x()
        chip = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(words) + 24, 28)
        middle = min(max(x, chip.width() / 2 + 6), self.size.width() - chip.width() / 2 - 6)
        drop = min(110, self.size.height() - box.bottom() - 38) if playout.plies else 6
        chip.moveTopLeft(QPointF(middle - chip.width() / 2, box.bottom() + drop))
        if playout.plies:
            turns = 2 * pi * max(1, round(drop / 22))
            wave = [(7 * sin(turns * i / 80), drop * i / 80) for i in range(81)]
            painter.setPen(pen(colours.rival, 2.2))
            painter.drawPolyline([QPointF(x + dx, box.bottom() + dy) for dx, dy in wave])
        fill(painter, chip, colours.rival, 14)
        write(painter, chip, words, colours.on_accent, font, CENTRE)


class MonteCarloPicture(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.scene: MonteCarloScene | None = None
        self.message = ""  # In place of the scene.
        self.setMinimumSize(300, 200)
        self.setAccessibleName("Monte Carlo search tree")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def _scale(self) -> float:
        return min(self.box.width() / SMALLEST.width(), self.box.height() / SMALLEST.height())

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.scene:
            painter.setFont(theme.font(14))
            painter.setPen(QColor(colours.text))
            box = self.box.adjusted(24, 0, -24, 0)
            painter.drawText(box, CENTRE | Qt.TextFlag.TextWordWrap, self.message)
            return
        painter.scale(self._scale, self._scale)
        MonteCarloPainter(self.scene, self.box.size() / self._scale).paint(painter, colours)

    def explain(self, at: QPointF) -> str:
        if not self.scene:
            return ""
        boxes = MonteCarloPainter(self.scene, self.box.size() / self._scale).boxes
        node = next((n for n, box in boxes.items() if box.contains(at / self._scale)), None)
        if not node:
            return ""
        done = self.scene.now.done
        passed = f"{counted(node.visits(done), 'playout')} came through here."
        if not node.parent:
            return passed
        wins = narration.wins_text(node.wins(done))
        return f"{passed} {node.parent.chooser}, who plays {node.move}, won {wins}; a draw is half."
