"""What is on show of a trace: which branches are open, where their nodes lie, and what they say."""

from dataclasses import dataclass, field
from itertools import accumulate, islice
from math import inf

from PySide6.QtCore import QPointF, QRectF

from plyglass.lab.trees.quiz import Quiz
from plyglass.lab.trees.subjects import TreeSubject
from plyglass.lab.trees.trace import Node, Trace

OPEN_AT_FIRST = 130  # A tree with more nodes starts with only its principal variation open.
WIDEST_AT_FIRST = 1750
LEVEL = 128
CLOSE_LEVEL = 98  # So that the five rows of a deep cut-off fit a screen of 720 pixels.
MARGIN = 84  # For the MAX and MIN labels.
LARGE_TYPE = 1.6
LARGE_NODES = 1.25


@dataclass
class TreeScene:
    trace: Trace
    step: int
    boards: bool = False  # Nodes are drawn as positions.
    quiz: Quiz | None = None  # The student's answers stand in for the search's.
    selected: Node | None = None
    opened: set[Node] = field(default_factory=set)
    is_large: bool = False  # For a lecture hall: the type grows more than the tree does.
    boxes: dict[Node, QRectF] = field(default_factory=dict)
    size: QRectF = field(default_factory=QRectF)

    def __post_init__(self) -> None:
        self._passing: set[Node] = set()
        is_free = not self.opened
        if is_free:
            nodes = list(islice(self.trace.root.walk(), OPEN_AT_FIRST + 1))
            self.opened = set(nodes if len(nodes) <= OPEN_AT_FIRST else self.trace.principal_line())
        self.lay_out()
        if is_free and self.size.width() > WIDEST_AT_FIRST:
            self.opened = set(self.trace.principal_line())
            self.lay_out()

    @property
    def wrong(self) -> set[Node]:
        return self.quiz.wrong if self.quiz else set()

    @property
    def type_scale(self) -> float:
        return LARGE_TYPE if self.is_large else 1

    @property
    def node_scale(self) -> float:
        return LARGE_NODES if self.is_large else 1

    @property
    def _level(self) -> float:
        """From one row of nodes to the next."""
        if self.boards:
            return LEVEL * self.node_scale
        subject = self.trace.subject
        has_bare_edges = isinstance(subject, TreeSubject) and not subject.has_chance
        return CLOSE_LEVEL if self.is_large and has_bare_edges and subject.depth > 3 else LEVEL

    def is_open(self, node: Node) -> bool:
        return not node.is_leaf and (node in self.opened or node in self._passing)

    def toggle(self, node: Node) -> None:
        if self.is_open(node):
            self.opened.discard(node)
            self._passing.discard(node)
        else:
            self.opened.add(node)
        self.lay_out()

    def go_to(self, step: int) -> Node:
        """The branches down to the step's node stay open only for as long as it is there."""
        self.step = min(max(step, 0), self.trace.last_step)
        now = self.trace.step(self.step)
        passing = set(now.actor.lineage()) - self.opened
        if self.is_large and self.step == self.trace.last_step:
            passing |= set(self.trace.principal_line())
        if passing != self._passing or self.is_large:
            self._passing = passing
            self.lay_out()
        return now.actor

    def lay_out(self) -> None:
        self.boxes = {}
        self._place(self.trace.root, MARGIN * self.type_scale)
        if any(not node.is_leaf and not self.is_open(node) for node in self.boxes):
            self._pack()
        right = max(box.right() for box in self.boxes.values())
        bottom = max(box.bottom() for box in self.boxes.values())
        self.size = QRectF(0, 0, right + 80 * self.node_scale, bottom + 48)

    def _shape(self, node: Node) -> tuple[float, float, float]:
        """A node's width and height, and the room that it takes with its labels."""
        if self.boards:
            width = 66.0
            height = 66.0
        elif node.is_leaf:
            width = max(38, 9 * len(node.leaf_text) + 12)
            height = 34
        else:
            width, height = (50, 50) if node.is_chance else (62, 50)
        if not self.boards:
            width = width * self.node_scale
            height = height * self.node_scale
        letters = max(len(node.name), len(node.probability) + 1)
        room = max(width + 10, 7.5 * self.type_scale * letters + 8)
        has_window = node.has_window and (node.visit or self.quiz)
        return width, height, room + (self._window_room(node) if has_window else 0)

    def _window_room(self, node: Node) -> float:
        if not self.is_large:
            return 52
        if self.quiz or not node.visit:
            return 76
        bounds = [node.visit.alpha, node.visit.beta, *node.window(self.trace.last_step)]
        return 44 + 12 * max(len(self.trace.text(bound)) for bound in bounds)

    def _shown_children(self, node: Node) -> list[Node]:
        return (
            node.children[:: -1 if self.trace.subject.right_to_left else 1]
            if self.is_open(node)
            else []
        )

    def _place(self, node: Node, left: float) -> float:
        """Leaves stand side by side, and each parent midway above its children."""
        width, height, room = self._shape(node)
        middle = left + (room if node.is_leaf else width + 10) / 2
        right = left + room
        if children := self._shown_children(node):
            edge = left
            for child in children:
                edge = self._place(child, edge)
            first, last = (self.boxes[child].center().x() for child in (children[0], children[-1]))
            middle = max(middle, (first + last) / 2)
            right = max(edge + 8, middle + room - width / 2)
        self.boxes[node] = QRectF(middle - width / 2, 34 + node.ply * self._level, width, height)
        return right

    def _pack(self) -> None:
        """With branches closed, rows slide under one another: an open child below its parent."""
        level = [self.trace.root]
        while level:
            edge = -inf
            for node in level:
                if not (children := self._shown_children(node)):
                    continue
                starts = list(
                    accumulate((self._shape(child)[2] for child in children), initial=0.0)
                )
                anchor = self._anchor(node, children)
                offset = starts[children.index(anchor)] + self.boxes[anchor].width() / 2
                left = max(edge, self.boxes[node].center().x() - offset)
                for child, start in zip(children, starts, strict=False):
                    self.boxes[child].moveLeft(left + start)
                edge = left + starts[-1] + 16
            level = [child for node in level for child in self._shown_children(node)]
        shift = MARGIN * self.type_scale - min(box.left() for box in self.boxes.values())
        for box in self.boxes.values():
            box.translate(shift, 0)

    def _anchor(self, node: Node, children: list[Node]) -> Node:
        """The child that stands below its parent. In large type only the path is sure of room."""
        if not self.is_large:
            kept = (child for child in children if child in self.opened)
            return next(kept, children[len(children) // 2])
        entered = [child for child in node.children if child.is_entered(self.step)]
        kept = (child for child in children if child in self._passing)
        return next(kept, entered[-1] if entered else node.children[0])

    def node_at(self, point: QPointF) -> Node | None:
        hits = (n for n, box in self.boxes.items() if box.adjusted(-4, -18, 4, 22).contains(point))
        return next(hits, None)

    def is_pruned(self, node: Node) -> bool:
        return self.quiz.is_marked_pruned(node) if self.quiz else node.is_pruned(self.step)

    def value_text(self, node: Node) -> str:
        if node.is_leaf:
            return node.leaf_text
        return self.quiz.answer(node).value if self.quiz else node.value_text(self.step)

    def window_texts(self, node: Node) -> tuple[str, ...]:
        if not node.has_window or self.is_pruned(node):
            return ()
        if self.quiz:
            answer = self.quiz.answer(node)
            return f"α={answer.alpha or '___'}", f"β={answer.beta or '___'}"
        if not node.is_entered(self.step):
            return ()
        alpha, beta = map(self.trace.text, node.window(self.step))
        return f"α={alpha}", f"β={beta}"

    def levels(self) -> list[tuple[str, float]]:
        """Each level's name and height."""
        levels: dict[int, tuple[str, float]] = {}
        for node, box in self.boxes.items():
            if not node.is_leaf or node.ply not in levels:
                name = "leaves" if node.is_leaf else node.role
                is_mixed = levels.get(node.ply, (name,))[0] not in (name, "leaves")
                levels[node.ply] = "mixed" if is_mixed else name, box.center().y()
        return list(levels.values())

    def best_line(self) -> list[Node]:
        return [] if self.quiz else self.trace.principal_line(self.step)
