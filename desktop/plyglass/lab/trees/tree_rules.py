"""A made-up tree as one more game. Nodes are numbered level by level, and so are moves."""

from collections.abc import Sequence

import cython

if not cython.compiled:
    from plyglass.engine.core import FRONTIER, ONGOING, Key, Move, Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.rules import Rules


class TreeRules(Rules):
    """The children of node n run from `first_child[n]` up to `first_child[n + 1]`."""

    def __init__(
        self,
        first_child: Sequence[int],
        parents: Sequence[int],
        sides: Sequence[int],
        right_to_left: bool,
    ) -> None:
        Rules.__init__(self, sides[0])
        self.sides = sides
        self.first_child = first_child
        self.parents = parents
        self.right_to_left = right_to_left
        self.node = 0

    def generate(self, moves: list[Move]) -> int:
        first, end = self.first_child[self.node], self.first_child[self.node + 1]
        for index in range(end - first):
            moves[index] = end - 1 - index if self.right_to_left else first + index
        return end - first

    def make(self, move: Move) -> None:
        self.node = move
        self.side = self.sides[self.node]

    def unmake(self, move: Move) -> None:
        self.node = self.parents[move]
        self.side = self.sides[self.node]

    def result(self) -> int:
        return (
            FRONTIER if self.first_child[self.node] == self.first_child[self.node + 1] else ONGOING
        )

    def key(self) -> Key:
        return self.node


class TreeEvaluation(Evaluation):
    def __init__(self, tree: TreeRules, values: Sequence[Score]) -> None:
        self.tree = tree
        self.values = values

    def score(self) -> Score:
        return self.values[self.tree.node]
