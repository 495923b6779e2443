"""Where a tree's nodes go on paper. A tree that is too wide goes on over further pages."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Node

BLANK = 56  # The width of a line to write α or β on.
LEVELS = 62  # For the words MAX and MIN.
MOVE = 18  # Above a node of a game, for the move that leads to it.
FOOT = 26  # Below the leaves, for their names or values.
LEAST_EDGE = 38
MOST_LEVEL = 190
SMALLEST = 0.72  # A smaller scale leaves no room for handwriting.
LARGEST = 1.3


@dataclass(frozen=True)
class Part:
    """One page's share of the tree, before it is scaled to the page."""

    boxes: dict[Node, QRectF]
    width: float
    scale: float


@dataclass(frozen=True)
class TreeLayout:
    root: Node
    room: QSizeF
    boards: bool  # Nodes are drawn as positions.

    def parts(self) -> list[Part]:
        """As few as can be read, and as even as can be."""
        widest = self.room.width() / SMALLEST - LEVELS
        branches = self._branches(self.root, widest)
        fewest = len(groups := self._groups(branches, widest))
        while (
            fewest > 1 and len(evener := self._groups(branches, widest := 0.95 * widest)) == fewest
        ):
            groups = evener
            if all(len(group) == 1 for group in groups):
                break
        in_order_searched = groups[:: -1 if self.root.trace.subject.right_to_left else 1]
        return [self._part(group) for group in in_order_searched]

    def _branches(self, node: Node, widest: float) -> list[Node]:
        """The largest subtrees that each fit a page."""
        if node.is_leaf or self._width([node]) <= widest:
            return [node]
        return [each for child in _across(node) for each in self._branches(child, widest)]

    def _groups(self, branches: list[Node], widest: float) -> list[list[Node]]:
        groups: list[list[Node]] = []
        for branch in branches:
            if groups and self._width([*groups[-1], branch]) <= widest:
                groups[-1].append(branch)
            else:
                groups.append([branch])
        return groups

    def _width(self, branches: list[Node]) -> float:
        return self._place(self.root, 0, _shown(branches), {})

    def _part(self, branches: list[Node]) -> Part:
        boxes: dict[Node, QRectF] = {}
        width = LEVELS + self._place(self.root, 0, _shown(branches), boxes)
        depth = max(node.ply for node in boxes)
        tallest = max(b.height() for b in boxes.values())
        move = MOVE if isinstance(self.root.trace.subject, GameSubject) else 0
        least_height = depth * (tallest + LEAST_EDGE + move) + tallest + FOOT
        scale = min(LARGEST, self.room.width() / width, self.room.height() / least_height)
        level = min(MOST_LEVEL, (self.room.height() / scale - tallest - FOOT) / depth)
        # Spare width goes between the nodes.
        spread = min(1.7, (self.room.width() / scale - LEVELS) / (width - LEVELS))
        for node, box in boxes.items():
            box.translate(LEVELS + box.center().x() * (spread - 1), node.ply * level)
        return Part(boxes, LEVELS + (width - LEVELS) * spread, scale)

    def _shape(self, node: Node) -> tuple[float, float, float, float]:
        """Its width and height, and the room for its labels to the left and to the right."""
        name = 7 * len(node.name)
        if node.is_leaf:
            width, height = (42, 42) if self.boards else (max(28, 9 * len(node.leaf_text) + 8), 28)
            aside = max(
                5 if self.boards else 2, (max(name, 8 * len(node.probability)) + 4 - width) / 2
            )
            return width, height, aside, aside
        if self.boards:
            return 54, 54, 4, BLANK + 8
        is_game = isinstance(node.trace.subject, GameSubject)
        return 58, 46, 2 if is_game else max(2, name - 8), BLANK - 4 if node.has_window else 6

    def _place(self, node: Node, left: float, shown: set[Node], boxes: dict[Node, QRectF]) -> float:
        """Each parent stands midway above its children. Gives the right edge."""
        width, height, before, after = self._shape(node)
        middle = left + before + width / 2
        edge = left
        if children := [child for child in _across(node) if child in shown]:
            for child in children:
                edge = self._place(child, edge, shown, boxes)
            between = (boxes[children[0]].center().x() + boxes[children[-1]].center().x()) / 2
            shift = max(0, middle - between)
            middle = max(middle, between)
            for below in (each for child in children for each in child.walk() if each in shown):
                boxes[below].translate(shift, 0)
            edge += shift + 6
        boxes[node] = QRectF(middle - width / 2, 0, width, height)
        return max(edge, middle + width / 2 + after)


def _across(node: Node) -> list[Node]:
    return node.children[:: -1 if node.trace.subject.right_to_left else 1]


def _shown(branches: list[Node]) -> set[Node]:
    return {node for branch in branches for node in (*branch.lineage(), *branch.walk())}
