"""Rules and an evaluation that call a game's functions directly, inside the game's own process.

A large pass of a textbook search runs on these, because asking from Plyglass's process for each
node takes longer than the functions themselves. Nothing here explains a fault. The pass is then
made again in the usual way, which does.
"""

from types import ModuleType
from typing import Any

import cython

from plyglass.engine.answers import LARGEST_VALUE, named_values
from plyglass.games.own import checks

if not cython.compiled:
    from math import fabs

    from plyglass.engine.core import DRAW, MAX_PLY, ONGOING, UNIT, Move, Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.rules import Rules

    llrint = round

LARGEST = LARGEST_VALUE  # As a C number.
SAMPLE = 5000  # States that are kept before we judge whether keeping them pays.


class Vertex:
    """One state, and what the file has said of it so far."""

    if not cython.compiled:
        state: object
        result: int
        has_score: bool
        score: Score
        moves: dict[int, str] | None  # By their codes.
        children: dict[int, "Vertex"] | None  # None if the graph was full.


class Graph:
    """The states that have been met, so that the next pass need not ask about them again."""

    def __init__(self, module: ModuleType, most: int) -> None:
        """It keeps at most that many states."""
        self.moves = module.moves
        self.play = module.play
        self.result = module.result
        self.evaluate: Any = getattr(module, "evaluate", None)
        self.most = most
        self.transpositions = 0
        self.vertices: dict[object, Vertex] = {}
        self.codes: dict[tuple[str, ...], dict[int, str]] = {}

    def is_full(self) -> bool:
        return len(self.vertices) >= self.most

    def vertex(self, state: object) -> Vertex:
        vertex = self.vertices.get(state)
        if vertex is None:
            if state is None:
                checks.checked_state(state)
            result = self.result(state)
            vertex = Vertex.__new__(Vertex)
            vertex.state = state
            vertex.result = ONGOING if result is None else checks.checked_result(result)
            if len(self.vertices) < self.most:
                self.vertices[state] = vertex
                if len(self.vertices) == SAMPLE and self.transpositions < SAMPLE // 4:
                    self.most = SAMPLE  # Storing a state costs more than so few would save.
        else:
            self.transpositions += 1
        return vertex

    def moves_of(self, vertex: Vertex) -> dict[int, str]:
        if vertex.moves is None:
            answer = self.moves(vertex.state)
            # Most lists of moves have been seen before, and need no second check.
            moves = self.codes.get(tuple(answer)) if type(answer) is list else None
            if moves is None:
                texts = checks.checked_moves(answer)
                moves = checks.moves_by_code(texts)
                if len(self.codes) < SAMPLE:
                    self.codes[texts] = moves
            vertex.moves = moves
            if len(self.vertices) < self.most:
                vertex.children = {}
        return vertex.moves

    def child(self, vertex: Vertex, move: int) -> Vertex:
        moves = self.moves_of(vertex)
        child = None if vertex.children is None else vertex.children.get(move)
        if child is None:
            child = self.vertex(self.play(vertex.state, moves[move]))
            if vertex.children is not None and len(self.vertices) < self.most:
                vertex.children[move] = child
        return child

    def score_of(self, vertex: Vertex) -> Score:
        if not vertex.has_score:
            vertex.score = 0 if self.evaluate is None else _score(self.evaluate(vertex.state))
            vertex.has_score = True
        return vertex.score


class DirectRules(Rules):
    """As in `OwnRules`, the first fault is kept, and ends every line in a draw."""

    if not cython.compiled:
        results: list[int]

    def __init__(self, graph: Graph, state: object, side: int) -> None:
        Rules.__init__(self, side)
        self.graph = graph
        root = self.graph.vertex(state)
        # Both are indexed by `ply`, so that unmaking a move need not wait for the GIL.
        self.path = [root] * (MAX_PLY + 1)
        self.results[0] = root.result
        self.ply = 0
        self.fault: BaseException | None = None

    def generate(self, moves: list[Move]) -> int:
        with cython.gil:
            return self.list_moves(moves)

    def make(self, move: Move) -> None:
        self.side = 1 - self.side
        with cython.gil:
            self.descend(move)

    def unmake(self, move: Move) -> None:
        self.side = 1 - self.side
        self.ply -= 1

    def result(self) -> int:
        return self.results[self.ply] if self.fault is None else DRAW

    def list_moves(self, moves: list[Move]) -> int:
        count = 0
        try:
            for code in self.graph.moves_of(self.path[self.ply]):
                moves[count] = code
                count += 1
        except BaseException as error:
            self.fault = error
            moves[0] = 0  # The search was told that the game goes on, and counts on a move.
            return 1
        return count

    def descend(self, move: Move) -> None:
        self.ply += 1
        if self.fault is None:
            try:
                child = self.graph.child(self.path[self.ply - 1], move)
                self.path[self.ply] = child
                self.results[self.ply] = child.result
            except BaseException as error:
                self.fault = error

    def is_slow(self) -> bool:
        return True

    def verify(self) -> None:
        if self.fault is not None:
            raise self.fault


class DirectEvaluation(Evaluation):
    """The file's `evaluate`, with every term weighing 1."""

    def __init__(self, rules: DirectRules) -> None:
        self.rules = rules

    def score(self) -> Score:
        with cython.gil:
            return self.rules.graph.score_of(self.rules.path[self.rules.ply])


def _score(answer: object) -> Score:
    """Each term is rounded by itself, as it is in the breakdown."""
    if type(answer) is int or type(answer) is float:
        points = answer
        if fabs(points) <= LARGEST:
            return llrint(points * UNIT)
    total = 0
    if type(answer) is dict:
        for value in cython.cast(dict, answer).values():
            if type(value) is not int and type(value) is not float:
                break
            points = value
            if not fabs(points) <= LARGEST:
                break
            total += llrint(points * UNIT)
        else:
            if fabs(total) <= LARGEST * UNIT:
                return total
    # Any other answer gets the full checks, which are slower.
    total = 0
    for points in named_values(answer).values():
        total += llrint(points * UNIT)
    return total
