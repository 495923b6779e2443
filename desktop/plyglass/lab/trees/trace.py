"""A recorded search, as a tree of nodes that are made only when somebody looks at them.

Every value here is from MAX's side, whichever player that is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, partial
from math import inf, isinf
from typing import Any, NamedTuple

from plyglass.engine.evaluation import read_score
from plyglass.engine.limits import Limits, Stopped
from plyglass.engine.passes import Pass
from plyglass.engine.textbook.recorder import Recorder
from plyglass.engine.textbook.traced import TracedAlphaBeta, TracedAlphaBetaHard, TracedMinimax
from plyglass.explain.wording import MINUS, figure
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.lab.trees.subjects import CHANCE, Subject, TreeSubject
from plyglass.search.plan import TEXTBOOK

MOST_NODES = 500_000
COUNTED_NODES = 10_000_000
TRACED = {
    "minimax": TracedMinimax,
    "alphabeta": TracedAlphaBeta,
    "alphabeta-hard": TracedAlphaBetaHard,
}

StepKind = Enum("StepKind", "ENTER LEAF UPDATE CUT RETURN", start=0)


def _bounded(mark: str, value: str) -> str:
    """Nothing lies beyond infinity, so that bound is the value."""
    return value if mark + value in ("≥+∞", "≤−∞") else mark + value


class Method(NamedTuple):
    algorithm: str
    ordering: bool = False
    strict: bool = False  # Cut off on α > β, and not yet on α = β.

    def title(self, has_chance: bool = False) -> str:
        if self.algorithm == "minimax":
            return "Expectiminimax" if has_chance else "Minimax"
        kind = "fail-soft" if self.algorithm == "alphabeta" else "fail-hard"
        return f"{kind.capitalize()}, ordered" if self.ordering else f"Alpha-beta, {kind}"


class Visit(NamedTuple):
    """See engine/visit.pxd."""

    alpha: int
    beta: int
    value: int
    move: int
    best_move: int
    parent: int
    end: int
    children: int
    entered: int
    returned: int
    was_cut: bool
    at_least: bool
    at_most: bool


class Step(NamedTuple):
    kind: StepKind
    node: Node  # For an update: the child whose value arrives.
    leaves: int
    cutoffs: int

    @property
    def actor(self) -> Node:
        """The node whose code is running."""
        return self.node.parent if self.kind is StepKind.UPDATE and self.node.parent else self.node


class TooLarge(Exception):
    def __init__(self, depth_that_fits: int) -> None:
        self.depth_that_fits = depth_that_fits


@dataclass(eq=False)
class Node:
    trace: Trace
    parent: Node | None
    move: int
    index: int | None  # Of its visit; None if the search never came here.
    ply: int
    _points: float | None = None

    @cached_property
    def visit(self) -> Visit | None:
        return None if self.index is None else self.trace.visit(self.index)

    @cached_property
    def spot(self) -> Any:
        subject = self.trace.subject
        return subject.after(self.parent.spot, self.move) if self.parent else subject.root

    @cached_property
    def name(self) -> str:
        return self.trace.subject.name(self.spot)

    @property
    def is_max(self) -> bool:
        subject = self.trace.subject
        if isinstance(subject, TreeSubject):
            return subject.side(self.spot) == 0
        return (subject.root_side + self.ply) % 2 == subject.max_side

    @property
    def is_chance(self) -> bool:
        subject = self.trace.subject
        return isinstance(subject, TreeSubject) and subject.side(self.spot) == CHANCE

    @property
    def role(self) -> str:
        return "CHANCE" if self.is_chance else "MAX" if self.is_max else "MIN"

    @cached_property
    def probability(self) -> str:
        """Of the branch that leads here, if it comes from a chance node."""
        subject = self.trace.subject
        if isinstance(subject, TreeSubject) and self.parent and self.parent.is_chance:
            return subject.probability(self.spot)
        return ""

    @property
    def has_window(self) -> bool:
        """Whether it keeps an α and a β."""
        return self.trace.prunes and not self.is_leaf and not self.is_chance

    @cached_property
    def children(self) -> list[Node]:
        """In the order searched, and then those that were pruned."""
        trace = self.trace
        indices = {}
        if self.index is not None and self.visit:
            index = self.index + 1
            while index < self.visit.end:
                visit = trace.visit(index)
                indices[visit.move] = index
                index = visit.end
        moves = trace.subject.moves(self.spot) if self.ply < trace.subject.depth else []
        ordered = [*indices, *(move for move in moves if move not in indices)]
        return [Node(trace, self, move, indices.get(move), self.ply + 1) for move in ordered]

    @cached_property
    def is_leaf(self) -> bool:
        return not self.visit.children if self.visit else not self.children

    @property
    def best_child(self) -> Node | None:
        if self.is_chance:
            return None
        best = self.visit.best_move if self.visit else None
        found = next((child for child in self.children if child.move == best), None)
        # Where every child is the worst infinity, none improves on the starting value.
        is_lost = self.visit and read_score(self.visit.value) == (
            -inf if self.is_max else inf,
            None,
        )
        return found or (self.children[0] if is_lost and not self.is_leaf else None)

    def lineage(self) -> list[Node]:
        return [*(self.parent.lineage() if self.parent else ()), self]

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def is_entered(self, step: int) -> bool:
        return bool(self.visit and self.visit.entered <= step)

    def is_done(self, step: int) -> bool:
        return bool(self.visit and self.visit.returned <= step)

    def is_pruned(self, step: int) -> bool:
        if self.visit or not self.parent:
            return False
        above = self.parent.visit
        return above.returned - 1 <= step if above else self.parent.is_pruned(step)

    def heard(self, step: int) -> list[Visit]:
        """The children whose values have reached this node."""
        if self.is_leaf:
            return []
        return [c.visit for c in self.children if c.visit and c.visit.returned < step]

    def window(self, step: int) -> tuple[int, int]:
        assert self.visit
        values = [] if self.is_chance else [child.value for child in self.heard(step)]
        if self.is_max:
            return max([self.visit.alpha, *values]), self.visit.beta
        return self.visit.alpha, min([self.visit.beta, *values])

    def value_text(self, step: int) -> str:
        """What is known of its value by this step, with ≥ or ≤ if that is only a bound."""
        visit = self.visit
        text = self.trace.text
        if visit and self.is_done(step):
            mark = "" if visit.at_least and visit.at_most else "≥" if visit.at_least else "≤"
            return _bounded(mark, text(visit.value))
        sure = [c.value for c in self.heard(step) if (c.at_least if self.is_max else c.at_most)]
        if not sure or self.is_chance:
            return ""
        return _bounded("≥", text(max(sure))) if self.is_max else _bounded("≤", text(min(sure)))

    @property
    def leaf_text(self) -> str:
        """A leaf's value, whether or not the search read it."""
        trace = self.trace
        if self.visit:
            return trace.text(self.visit.value)
        if isinstance(self.spot, Position) and (result := self.spot.result):
            is_for_max = result == SIDES[trace.subject.max_side]
            return "0" if result == "draw" else trace.win_text(is_for_max, self.ply)
        if self._points is None:
            self._points = trace.leaf_points(self.spot)
        if self._points is None:
            return "…"
        return figure(-self._points if trace.subject.max_side else self._points)


class Trace:
    def __init__(self, subject: Subject, method: Method, limits: Limits | None = None) -> None:
        """Raises `TooLarge` past MOST_NODES, and `Stopped` if `limits` say so."""
        self.subject = subject
        self.method = method
        # For leaves that the search never read. One that cannot answer at once may give None.
        self.leaf_points: Callable[[Any], float | None] = subject.leaf_points
        limits = limits or Limits()
        if not (recording := subject.run(partial(_record, method), limits)):
            raise TooLarge(_depth_that_fits(subject, method, limits))
        self.found, self._recorder = recording
        self.step_count: int = self._recorder.step_count
        self.last_step = self.step_count - 1
        self.root = Node(self, None, -1, 0, 0)
        self._has_estimates = self.found.estimates > 0

    @property
    def prunes(self) -> bool:
        return self.method.algorithm != "minimax"

    @property
    def title(self) -> str:
        rule = ", cutting on >" if self.prunes and self.method.strict else ""
        return self.method.title(self.subject.has_chance) + rule

    def visit(self, index: int) -> Visit:
        visit = Visit(**self._recorder.visit(index))
        if not self.subject.max_side:
            return visit
        return visit._replace(
            alpha=-visit.beta,
            beta=-visit.alpha,
            value=-visit.value,
            at_least=visit.at_most,
            at_most=visit.at_least,
        )

    def node(self, index: int) -> Node:
        if not index:
            return self.root
        return next(c for c in self.node(self.visit(index).parent).children if c.index == index)

    def step(self, number: int) -> Step:
        step = self._recorder.step(number)
        return Step(
            StepKind(step["kind"]), self.node(step["visit"]), step["leaves"], step["cutoffs"]
        )

    def next_cut(self, after: int) -> int | None:
        return self._recorder.next_cut(after)

    def principal_line(self, step: int | None = None) -> list[Node]:
        """The best line, or the best that was known at that step."""
        line = [self.root]
        if step is not None and step < self.last_step and not self.root.is_chance:
            values = {visit.move: visit.value for visit in self.root.heard(step)}
            if not values:
                return []
            move = (max if self.root.is_max else min)(values, key=values.__getitem__)
            line += [child for child in self.root.children if child.move == move]
        while not line[-1].is_leaf and (best := line[-1].best_child):
            line.append(best)
        return line

    def text(self, score: int) -> str:
        if isinstance(self.subject, TreeSubject) and score in self.subject.fractions:
            return self.subject.fractions[score]
        points, plies = read_score(score)
        if plies is not None:
            return self.win_text(points > 0, plies)
        return f"{'+' if points > 0 else MINUS}∞" if isinf(points) else figure(points)

    def win_text(self, for_max: bool, plies: int) -> str:
        """Wins are ±1, but must outweigh any estimate that stands beside them."""
        size = "∞" if self._has_estimates else "1"
        return (
            f"{'+' if for_max else MINUS}{size}{f' in {plies}' if self.subject.fast_wins else ''}"
        )


def _record(method: Method, subject: Subject, limits: Limits) -> tuple[Pass, Recorder] | None:
    kind = TRACED[method.algorithm]
    search: Any = kind(
        *subject.searchable(), limits, method.ordering, subject.fast_wins, method.strict
    )
    search.recorder = Recorder(MOST_NODES)
    try:
        return search.run(subject.depth), search.recorder
    except Stopped:
        limits.enforce(0)
        return None


def count(subject: Subject, method: Method, limits: Limits, depth: int, most: int) -> Pass | None:
    """The same search without a recorder, or None if it takes more than `most` nodes."""
    return subject.run(partial(_count, method, depth, most), limits)


def _count(method: Method, depth: int, most: int, subject: Subject, limits: Limits) -> Pass | None:
    if isinstance(subject, TreeSubject):  # Only the traced searches let a side move twice.
        recording = _record(method, subject, limits)
        return recording[0] if recording else None
    kind = TEXTBOOK[method.algorithm]
    (rules, evaluation) = subject.searchable()
    options = method.ordering, subject.fast_wins, method.strict
    try:
        found = kind(rules, evaluation, limits.share(most), *options).run(depth)
    except Stopped:
        limits.enforce(0)
        return None
    return found if sum(found.nodes_per_ply) <= most else None


def _depth_that_fits(subject: Subject, method: Method, limits: Limits) -> int:
    depth = 1
    while depth + 1 < subject.depth and count(subject, method, limits, depth + 1, MOST_NODES):
        depth += 1
    return depth
