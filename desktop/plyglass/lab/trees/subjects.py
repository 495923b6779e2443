"""What a trace can be made of: a position of a game, or a made-up tree."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import Any

from plyglass.engine.evaluation import Evaluation, leaf_score
from plyglass.engine.limits import Limits
from plyglass.engine.rules import Rules
from plyglass.explain.wording import MINUS, figure
from plyglass.games.position import Position
from plyglass.lab.trees.tree import Path, Tree, Value, fraction, names_of
from plyglass.lab.trees.tree_rules import TreeEvaluation, TreeRules
from plyglass.search.evaluations import (
    Done,
    EvaluationChoice,
    Tell,
    beside,
    evaluation_for,
    explain,
)

CHANCE = 2  # A side, as in engine/textbook/visit.pxd.
LONGEST_FRACTION = 6  # Characters. Beyond that, decimals are easier to read.


class Subject(ABC):
    """A `spot` is whatever names one node of the subject."""

    root: Any
    root_side: int
    depth: int
    max_side = 0
    fast_wins = False
    right_to_left = False
    has_chance = False
    leaf_count: int | None = None  # Of the whole tree, if that is known without a search.

    @abstractmethod
    def searchable(self) -> tuple[Rules, Evaluation]: ...

    @abstractmethod
    def moves(self, spot: Any) -> list[int]:
        """In the order that a search without ordering tries them."""

    @abstractmethod
    def after(self, spot: Any, move: int) -> Any: ...

    @abstractmethod
    def name(self, spot: Any) -> str: ...

    @abstractmethod
    def leaf_points(self, spot: Any) -> float:
        """The value of a leaf that is no finished game, for the first player."""

    def run(self, work: Callable[["Subject", Limits], Done], limits: Limits) -> Done:
        """Do work that calls `searchable`, wherever the evaluation lives."""
        return work(self, limits)


@dataclass(eq=False)
class GameSubject(Subject):
    root: Position
    depth: int
    evaluation: EvaluationChoice = "classic"
    max_side: int = 0
    fast_wins: bool = False
    folded: bool = False

    def __post_init__(self) -> None:
        self.root_side = self.root.side

    def run(self, work: Callable[[Subject, Limits], Done], limits: Limits) -> Done:
        return beside(self.evaluation, partial(self._run_with, work), limits)

    def _run_with(
        self,
        work: Callable[[Subject, Limits], Done],
        evaluation: EvaluationChoice,
        limits: Limits,
        _: Tell,
    ) -> Done:
        return work(replace(self, evaluation=evaluation), limits)

    def _rules(self, spot: Position) -> Rules:
        return (
            spot.game.search_aids.folded_rules(spot.state) if self.folded else None
        ) or spot.rules()

    def searchable(self) -> tuple[Rules, Evaluation]:
        rules = self._rules(self.root)
        return rules, evaluation_for(self.evaluation, self.root.game, rules, self.root_side)

    def moves(self, spot: Position) -> list[int]:
        return [] if spot.result else self._rules(spot).legal_moves()

    def after(self, spot: Position, move: int) -> Position:
        return spot.after(move)

    def name(self, spot: Position) -> str:
        gesture = None if spot is self.root else spot.last_gesture()
        return gesture.move if gesture else ""

    def leaf_points(self, spot: Position) -> float:
        return round(sum(term.score for term in explain(spot, self.evaluation, self.root_side)), 6)


def exact_text(value: Value) -> str:
    """A mean as 2.5 where decimals are exact, and as 5/3 where they are not."""
    recurs = isinstance(value, Fraction) and 10**6 % value.denominator
    if recurs and len(str(abs(value))) <= LONGEST_FRACTION:
        return str(value).replace("-", MINUS)
    return figure(float(value))


class TreeSubject(Subject):
    """Its spots are node numbers. MAX is always the first player."""

    def __init__(self, tree: Tree, root_is_max: bool = True, right_to_left: bool = False) -> None:
        levels = list(tree.levels())
        self.tree = tree
        self.root_is_max = root_is_max
        self.right_to_left = right_to_left
        self.root = 0
        self.depth = len(levels) - 1
        self._nodes = [node for level in levels for node in level]
        self.leaf_count = sum(not node.children for node in self._nodes)
        self._names = names_of(tree)
        self._first = array("i", accumulate((len(n.children) for n in self._nodes), initial=1))
        parents = (number for number, node in enumerate(self._nodes) for _ in node.children)
        self._parents = array("i", [0, *parents])
        self._sides = self._find_sides()
        self.root_side = self._sides[0]
        self.has_chance = CHANCE in self._sides
        self._exact = self._find_values()
        # An inner node "looks" exactly as good as it is, so ordering gives the best case.
        self._values = array("q", (leaf_score(float(value)) for value in self._exact))
        self.fractions = {
            score: exact_text(value)
            for score, value in zip(self._values, self._exact, strict=True)
            if isinstance(value, Fraction)
        }

    def _find_sides(self) -> "array[int]":
        sides = array("i")
        max_is_next: list[bool] = []
        for node, parent in zip(self._nodes, self._parents, strict=True):
            is_max = node.is_max(max_is_next[parent] if sides else self.root_is_max)
            sides.append(CHANCE if node.is_chance else int(not is_max))
            max_is_next.append(is_max if sides[-1] == CHANCE else not is_max)
        return sides

    def _find_values(self) -> list[Value]:
        values: list[Value] = [node.value for node in self._nodes]
        for number in reversed(range(len(values))):
            if children := values[self._first[number] : self._first[number + 1]]:
                side = self._sides[number]
                values[number] = (max, min, self._nodes[number].mean)[side](children)
        return values

    def exact_value(self, spot: int) -> Value:
        return self._exact[spot]

    def probability(self, spot: int) -> str:
        """Of the branch from a chance node to this one: as written, if that is short."""
        written = self._nodes[spot].probability
        if not written:
            return str(Fraction(1, len(self._nodes[self._parents[spot]].children)))
        return written if len(written) <= 8 else exact_text(fraction(written).limit_denominator())

    def searchable(self) -> tuple[Rules, Evaluation]:
        rules = TreeRules(self._first, self._parents, self._sides, self.right_to_left)
        return rules, TreeEvaluation(rules, self._values)

    def side(self, spot: int) -> int:
        return self._sides[spot]

    def moves(self, spot: int) -> list[int]:
        return list(range(self._first[spot], self._first[spot + 1]))[
            :: -1 if self.right_to_left else 1
        ]

    def after(self, spot: int, move: int) -> int:
        return move

    def name(self, spot: int) -> str:
        return self._names[spot]

    def leaf_points(self, spot: int) -> float:
        return self._nodes[spot].value

    def path(self, spot: int) -> Path:
        parent = self._parents[spot]
        return (*self.path(parent), spot - self._first[parent]) if spot else ()
