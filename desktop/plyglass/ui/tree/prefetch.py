"""Asks a user's game, in the background, for the positions that a search tree is about to show.

A tree makes a node's position when it is first drawn. In our games that takes no time, but a user's
file may be slow or may loop, and the window must not wait for it.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate, chain, islice

from PySide6.QtCore import QObject

from plyglass.engine.limits import Limits
from plyglass.games.own.picked import is_own
from plyglass.games.position import Position
from plyglass.lab.trees.quiz import MOST_NODES
from plyglass.lab.trees.trace import Node, Trace, Visit
from plyglass.ui.common.request import Request

Then = Callable[[], object]


def prefetched(trace: Trace, limits: Limits) -> Trace:
    """For the thread that made the trace: find all that its first picture or a quiz needs."""
    if _own_root(trace):
        beside_line = (child for node in trace.principal_line() for child in node.children)
        for node in chain(islice(trace.root.walk(), MOST_NODES + 1), beside_line):
            limits.enforce(0)
            _ = node.spot
    return trace


class Prefetcher:
    """`then` is called at once if nothing need be asked, and never if a later request has come."""

    def __init__(self, parent: QObject) -> None:
        self._request = Request(parent)

    def before_step(self, trace: Trace, step: int, then: Then) -> None:
        lines = [_line_at(trace, step), _best_line(trace, step)] if _own_root(trace) else []
        self._fetch(trace, lines, then)

    def before_opening(self, node: Node, then: Then) -> None:
        self._fetch(node.trace, [[each.move for each in node.lineage()[1:]]], then)

    def cancel(self) -> None:
        self._request.cancel()

    def _fetch(self, trace: Trace, lines: list[list[int]], then: Then) -> None:
        self.cancel()
        root = _own_root(trace)
        lines = [line[: trace.subject.depth - 1] for line in lines]
        if not root or all(at.game.knows(at.state, move) for at, move in _branches(root, lines)):
            then()
            return

        def work(limits: Limits, _: object) -> None:
            for at, move in _branches(root, lines):
                limits.enforce(0)
                at.after(move)

        self._request.ask(work, lambda _: then())


def _own_root(trace: Trace) -> Position | None:
    root = trace.subject.root
    return root if isinstance(root, Position) and is_own(root.game) else None


def _branches(root: Position, lines: list[list[int]]) -> Iterator[tuple[Position, int]]:
    """Every move from each position along the lines."""
    for line in lines:
        for position in accumulate(line, Position.after, initial=root):
            for move in position.move_codes():
                yield position, move


# These read only the recording, and make no position.


def _below(trace: Trace, index: int) -> dict[int, Visit]:
    visits = {}
    end = trace.visit(index).end
    index += 1
    while index < end:
        visits[index] = trace.visit(index)
        index = visits[index].end
    return visits


def _line_at(trace: Trace, step: int, index: int = 0) -> list[int]:
    """The moves down to that step's node."""
    for child, visit in _below(trace, index).items():
        if visit.entered <= step <= visit.returned:
            return [visit.move, *_line_at(trace, step, child)]
    return []


def _best_line(trace: Trace, step: int) -> list[int]:
    """As `Trace.principal_line` will find it at that step."""
    values = {at: visit.value for at, visit in _below(trace, 0).items() if visit.returned < step}
    best_of = max if trace.root.is_max else min
    index = best_of(values, key=values.__getitem__, default=0)
    line = []
    while index:
        visit = trace.visit(index)
        below = _below(trace, index)
        line.append(visit.move)
        best = (at for at, child in below.items() if child.move == visit.best_move)
        index = next(best, min(below, default=0))
    return line
