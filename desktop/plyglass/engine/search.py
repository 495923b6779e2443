"""The book-keeping that all searches share: counting nodes and remembering the best line."""

import random
from collections.abc import Collection

import cython

from plyglass.engine.evaluation import to_points
from plyglass.engine.passes import Pass

if not cython.compiled:
    from plyglass.engine.core import MAX_PLY, PROVEN, WIN, Frame, Move, Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.limits import Limits
    from plyglass.engine.rules import Rules
    from plyglass.engine.system import allocate, now, release

NODES_BETWEEN_CHECKS = 256  # Reading the clock costs about as much as a node.


class Search:
    """Searches one position, a pass at a time. Once it has been stopped it is spent."""

    if not cython.compiled:
        nodes_per_ply: list[int]
        quiescence_per_ply: list[int]

    def __init__(self, rules: Rules, evaluation: Evaluation, limits: Limits) -> None:
        self.rules = rules
        self.evaluation = evaluation
        self.limits = limits
        self.total_nodes = 0
        self.is_shuffled = False
        self.check_every = 1 if self.is_slow() else NODES_BETWEEN_CHECKS
        self.until_check = self.check_every
        self.frames: list[Frame] = cython.cast(
            cython.pointer(Frame), allocate(MAX_PLY + 1, cython.sizeof(Frame))
        )
        self.frames[0].move_count = self.rules.generate(self.frames[0].moves)

    def __dealloc__(self) -> None:
        release(self.frames)

    def restrict_root(self, allowed: Collection[Move]) -> None:
        moves = [move for move in self.rules.legal_moves() if move in allowed]
        self.frames[0].move_count = len(moves)
        for index, move in enumerate(moves):
            self.frames[0].moves[index] = move

    def shuffle_root(self, seed: int) -> None:
        """Of equally good moves the first one tried is kept, so this varies the play."""
        self.is_shuffled = True
        moves = [self.frames[0].moves[index] for index in range(self.frames[0].move_count)]
        random.Random(seed).shuffle(moves)
        for index, move in enumerate(moves):
            self.frames[0].moves[index] = move

    def unfinished(self) -> Pass:
        """The counts so far of a pass that has not ended, and its best line if it has one yet."""
        return self.summary(0, 0, self.limits.elapsed())

    def is_slow(self) -> bool:
        return self.evaluation.is_slow or self.rules.is_slow()

    def run(self, depth: int) -> Pass:
        """Make one pass, `depth` plies deep, without the GIL."""
        plies = cython.declare(cython.int, depth)
        if not 0 <= plies <= MAX_PLY:
            raise ValueError("the depth is out of range")
        self.reset_counts()
        started = now()
        try:
            if self.rules.is_slow():  # Each of its steps would have to queue for the GIL again.
                value = self.root_value(plies)
            else:
                with cython.nogil:
                    value = self.root_value(plies)
        finally:
            self.rules.verify()
        return self.summary(depth, value, now() - started)

    def reset_counts(self) -> None:
        for ply in range(MAX_PLY + 1):
            self.nodes_per_ply[ply] = 0
            self.quiescence_per_ply[ply] = 0
        self.leaves = 0
        self.estimates = 0
        self.ordering_evaluations = 0
        self.cutoffs = 0
        self.expanded = 0
        self.generated = 0

    def summary(self, depth: int, value: Score, seconds: float) -> Pass:
        reached = 0
        while reached <= MAX_PLY and self.nodes_per_ply[reached]:
            reached += 1
        root = cython.address(self.frames[0])
        return Pass(
            depth=depth,
            points=to_points(value),
            plies_to_end=WIN - abs(value) if abs(value) > PROVEN else None,
            proven=abs(value) > PROVEN or self.estimates == 0,
            line=tuple([root.line[index] for index in range(root.line_length)]),
            nodes_per_ply=tuple([self.nodes_per_ply[ply] for ply in range(reached)]),
            quiescence_per_ply=tuple([self.quiescence_per_ply[ply] for ply in range(reached)]),
            leaves=self.leaves,
            estimates=self.estimates,
            ordering_evaluations=self.ordering_evaluations,
            cutoffs=self.cutoffs,
            expanded=self.expanded,
            generated=self.generated,
            seconds=seconds,
        )

    def root_value(self, depth: int) -> Score:
        """The value of the position from the first player's side. Each search has its own."""
        return 0

    def enter(self, ply: int) -> int:
        """Count a node, and now and then see whether it is time to stop."""
        self.nodes_per_ply[ply] += 1
        self.total_nodes += 1
        self.frames[ply].line_length = 0
        self.until_check -= 1
        if self.until_check == 0:
            self.until_check = self.check_every
            self.limits.check(self.total_nodes)
        return 0

    def expand(self, ply: int) -> int:
        """List the moves at this ply and return their number. The root keeps its own order."""
        frame = cython.address(self.frames[ply])
        if ply > 0:
            frame.move_count = self.rules.generate(frame.moves)
        self.expanded += 1
        self.generated += frame.move_count
        return self.frames[ply].move_count

    def estimate(self) -> Score:
        """The static evaluation of an unfinished game."""
        self.leaves += 1
        self.estimates += 1
        return self.evaluation.score()

    def adopt(self, move: Move, ply: int) -> None:
        """The best line from here is now `move`, then the best line of its child."""
        frame = cython.address(self.frames[ply])
        child = cython.address(self.frames[ply + 1])
        frame.line[0] = move
        for index in range(child.line_length):
            frame.line[index + 1] = child.line[index]
        frame.line_length = child.line_length + 1
