"""The textbook searches, with a recorder listening.

Each method only wraps the real one, whose recursive calls come back through the wrapper. So a
trace is of the very code that plays, and that code pays nothing when nobody listens.

In a made-up tree a MAX node can have a MAX child, or a chance node, so each wrapper first checks
whose node it is.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import FIRST, INFINITE, Score
    from plyglass.engine.textbook.alphabeta import AlphaBeta
    from plyglass.engine.textbook.alphabeta_hard import AlphaBetaHard
    from plyglass.engine.textbook.minimax import Minimax
    from plyglass.engine.textbook.recorder import Recorder
    from plyglass.engine.textbook.steps import Textbook
    from plyglass.engine.textbook.visit import CHANCE


def chance_value(search: Textbook, recorder: Recorder, depth: int, ply: int) -> Score:
    """Expectiminimax. A mean needs every outcome's exact value, so no window passes through."""
    index = recorder.visit_count
    recorder.open(search.frames, ply, -INFINITE, INFINITE)
    search.enter(ply)
    for outcome in range(search.expand(ply)):
        move = search.play(outcome, ply)
        search.value_afresh(depth - 1, ply + 1)
        search.rules.unmake(move)
    # A third fits no `Score`, and rounding would break ties. So the tree weighs those same exact
    # values, in fractions.
    mean = search.evaluation.score()
    recorder.close(cython.address(search.frames[ply]), mean, True, search.cutoffs)
    visit = cython.address(recorder.visits[index])
    visit.at_least = True
    visit.at_most = True
    return mean


class TracedMinimax(Minimax):
    if not cython.compiled:
        recorder: Recorder

    def value_afresh(self, depth: int, ply: int) -> Score:
        return self.max_value(depth, ply)

    def max_value(self, depth: int, ply: int) -> Score:
        if self.rules.side != FIRST:
            return self.min_value(depth, ply)
        self.recorder.open(self.frames, ply, -INFINITE, INFINITE)
        value = Minimax.max_value(self, depth, ply)
        return self.recorder.close(cython.address(self.frames[ply]), value, True, self.cutoffs)

    def min_value(self, depth: int, ply: int) -> Score:
        if self.rules.side == CHANCE:
            return chance_value(self, self.recorder, depth, ply)
        if self.rules.side == FIRST:
            return self.max_value(depth, ply)
        self.recorder.open(self.frames, ply, -INFINITE, INFINITE)
        value = Minimax.min_value(self, depth, ply)
        return self.recorder.close(cython.address(self.frames[ply]), value, False, self.cutoffs)


class TracedAlphaBeta(AlphaBeta):
    if not cython.compiled:
        recorder: Recorder

    def value_afresh(self, depth: int, ply: int) -> Score:
        return self.max_value(-INFINITE, INFINITE, depth, ply)

    def max_value(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        if self.rules.side != FIRST:
            return self.min_value(alpha, beta, depth, ply)
        self.recorder.open(self.frames, ply, alpha, beta)
        value = AlphaBeta.max_value(self, alpha, beta, depth, ply)
        return self.recorder.close(cython.address(self.frames[ply]), value, True, self.cutoffs)

    def min_value(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        if self.rules.side == CHANCE:
            return chance_value(self, self.recorder, depth, ply)
        if self.rules.side == FIRST:
            return self.max_value(alpha, beta, depth, ply)
        self.recorder.open(self.frames, ply, alpha, beta)
        value = AlphaBeta.min_value(self, alpha, beta, depth, ply)
        return self.recorder.close(cython.address(self.frames[ply]), value, False, self.cutoffs)


class TracedAlphaBetaHard(AlphaBetaHard):
    if not cython.compiled:
        recorder: Recorder

    def value_afresh(self, depth: int, ply: int) -> Score:
        return self.max_value(-INFINITE, INFINITE, depth, ply)

    def max_value(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        if self.rules.side != FIRST:
            return self.min_value(alpha, beta, depth, ply)
        self.recorder.open(self.frames, ply, alpha, beta)
        value = AlphaBetaHard.max_value(self, alpha, beta, depth, ply)
        return self.recorder.close(cython.address(self.frames[ply]), value, True, self.cutoffs)

    def min_value(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        if self.rules.side == CHANCE:
            return chance_value(self, self.recorder, depth, ply)
        if self.rules.side == FIRST:
            return self.max_value(alpha, beta, depth, ply)
        self.recorder.open(self.frames, ply, alpha, beta)
        value = AlphaBetaHard.min_value(self, alpha, beta, depth, ply)
        return self.recorder.close(cython.address(self.frames[ply]), value, False, self.cutoffs)
