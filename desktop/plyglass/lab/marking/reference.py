"""A right search, written as small steps, so that a known mistake can replace just one of them.

Every value is from the first player's side. Negamax is the same search with other signs, so its
mistakes are written in these terms too.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import copysign, inf
from typing import Literal, NamedTuple

from plyglass.lab.marking.spots import Case, Line, Spot

SPARE_PLIES = 3  # A search that goes further than this past its depth is stopped.

Order = Callable[[Spot], list[Spot]]


def as_listed(spot: Spot) -> list[Spot]:
    return spot.below


def best_first(spot: Spot) -> list[Spot]:
    return sorted(spot.below, key=lambda child: child.score, reverse=spot.is_max)


class Style(NamedTuple):
    """One of the right ways to write the search."""

    prunes: bool = True
    is_strict: bool = False  # It cuts on α > β, and not on α ≥ β.
    tests_window: bool = True  # It compares α with β, and not the value in hand with a bound.
    fail: Literal["soft", "hard", "half"] = "soft"  # "half" starts from a bound, but may pass one.
    takes_last: bool = False  # Of equally good moves.
    faster_wins: bool = False
    has_default_move: bool = False  # The root keeps its first move if none improves on the start.
    deepens: Literal["no", "plainly", "best first"] = "no"


USUAL = Style()
STRICT = Style(is_strict=True)
# This one prunes least: only a leaf can return a value that lies strictly outside the window.
MILDEST = Style(is_strict=True, tests_window=False, fail="hard")


class Answer(NamedTuple):
    value: float
    move: str | None


class Overshot(BaseException):
    """Ends a search that has passed its depth, and so may never end by itself."""


@dataclass(slots=True)
class Node:
    """The variables of one call of the search."""

    run: "Run"
    parent: "Node | None"
    spot: Spot
    depth: int
    alpha: float
    beta: float
    ply: int = 0
    is_max: bool = True
    best: float = 0
    move: str | None = None
    tried: str | None = None  # The move in hand, with its value and the best reply to it.
    value: float = 0
    reply: str | None = None
    is_cut: bool = False


class Steps:
    def search(self, node: Node) -> Answer:
        if self.is_leaf(node):
            node.run.scored.add(node.spot)
            return Answer(self.score(node), None)
        node.best = self.worst(node)
        children = self.children(node)
        if node.ply == 0 and node.run.style.has_default_move and children:
            node.move = children[0].move
        for child in children:
            node.tried = child.move if node.ply == 0 or node.run.names_replies else None
            alpha, beta = self.window(node)
            spot = self.play(node, child)
            node.value, node.reply = node.run.call(
                node, spot, self.depth_below(node, child), alpha, beta
            )
            node.is_cut = self.take(node)
            if node.is_cut:
                break
        return self.answer(node)

    def take(self, node: Node) -> bool:
        """Takes in a child's value, and gives whether to cut off."""
        self.keep_best(node)
        self.narrow(node)
        return self.cuts(node)

    def first_window(self) -> tuple[float, float]:
        return -inf, inf

    def is_max(self, node: Node) -> bool:
        return node.spot.is_max

    def is_leaf(self, node: Node) -> bool:
        return node.depth <= 0 or node.spot.is_over

    def score(self, node: Node) -> float:
        score = node.spot.score
        if node.spot.is_over and score and node.run.style.faster_wins:
            return score + copysign(node.depth, score)
        return score

    def worst(self, node: Node) -> float:
        if node.run.style.fail == "soft":
            return -inf if node.is_max else inf
        return node.alpha if node.is_max else node.beta

    def children(self, node: Node) -> list[Spot]:
        children = node.run.order(node.spot)
        if node.ply == 0 and node.run.style.deepens == "best first":
            return sorted(children, key=lambda child: child.move != node.run.earlier_best)
        return children

    def window(self, node: Node) -> tuple[float, float]:
        return node.alpha, node.beta

    def play(self, node: Node, child: Spot) -> Spot:
        node.run.expanded.add(node.spot.line)
        return child

    def depth_below(self, node: Node, child: Spot) -> int:
        return node.depth - 1

    def is_better(self, node: Node) -> bool:
        if node.value == node.best:
            return node.run.style.takes_last
        return (node.value > node.best) == node.is_max

    def keep_best(self, node: Node) -> None:
        if self.is_better(node):
            node.best = node.value
            node.move = node.tried

    def narrow(self, node: Node) -> None:
        if node.is_max:
            node.alpha = max(node.alpha, node.best)
        else:
            node.beta = min(node.beta, node.best)

    def cuts(self, node: Node) -> bool:
        style = node.run.style
        low, high = node.alpha, node.beta
        if not style.tests_window:
            low, high = (node.value, high) if node.is_max else (low, node.value)
        return style.prunes and (low > high or (low == high and not style.is_strict))

    def answer(self, node: Node) -> Answer:
        if node.is_cut and node.run.style.fail == "hard":
            return Answer(node.beta if node.is_max else node.alpha, node.move)
        return Answer(node.best, node.move)


RIGHT = Steps()


@dataclass
class Run:
    """Searches case after case, and notes what it visits in the latest."""

    style: Style
    order: Order = as_listed
    wrong: Steps = RIGHT  # Those that it takes at the nodes for which `where` holds.
    where: Callable[[int, bool], bool] = lambda ply, is_max: True
    names_replies: bool = False  # Whether a move below the root can reach the answer.
    kept: dict[Hashable, Answer] = field(default_factory=dict)  # From one search to the next.

    def search(self, case: Case) -> Answer | None:
        """None if it goes so far past the depth that it is stopped."""
        self.entered: list[Line] = []
        self.expanded: set[Line] = set()
        self.scored: set[Spot] = set()
        self.root_values: dict[str | None, float] = {}
        self.shared: dict[Hashable, Answer] = {}  # Between the calls of this search.
        self._deepest = case.depth + SPARE_PLIES + 1
        self.earlier_best: str | None = None  # The move of the pass before, if it deepens.
        window = self.wrong.first_window()
        try:
            if self.style.deepens != "no":
                for depth in range(1, case.depth):
                    self.earlier_best = self.call(None, case.root, depth, *window).move
            return self.call(None, case.root, case.depth, *window)
        except Overshot:
            return None

    def call(
        self, parent: Node | None, spot: Spot, depth: int, alpha: float, beta: float
    ) -> Answer:
        ply = parent.ply + 1 if parent else 0
        if ply > self._deepest:
            raise Overshot
        self.entered.append(spot.line)
        steps = self.wrong if self.where(ply, spot.is_max) else RIGHT
        node = Node(self, parent, spot, depth, alpha, beta, ply)
        node.is_max = steps.is_max(node)
        answer = steps.search(node)
        if parent and ply == 1:
            self.root_values[parent.tried] = answer.value
        return answer
