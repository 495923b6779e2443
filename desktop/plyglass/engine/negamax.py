"""What `full` and the solver share: scores from the mover's side, and move ordering.

Negamax is minimax with one function for both sides: a position's value for the mover is minus
its value for the opponent. Alpha-beta prunes most when the best move comes first, so moves are
tried in this order:

1. the move that the table remembers as best here;
2. by the game's own `promise`;
3. among equals, the killers: moves that just refuted a sibling position;
4. then by history: how well a move has done anywhere in the tree.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import DRAW, PROVEN, WIN, Move, Score
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.limits import Limits
    from plyglass.engine.rules import Rules
    from plyglass.engine.search import Search
    from plyglass.engine.table import Table

HISTORY_LIMIT = 1 << 14
KILLER_RANK = 1 << 16
PROMISE_RANK = 1 << 20
TABLE_RANK = 1 << 60
HISTORY_MASK = 4095  # Games keep a move's squares in its low twelve bits.


class Negamax(Search):
    if not cython.compiled:
        history: list[list[Score]]

    def __init__(self, rules: Rules, evaluation: Evaluation, limits: Limits, table: Table) -> None:
        Search.__init__(self, rules, evaluation, limits)
        self.table = table
        table.begin_search()

    def final_score(self, result: int, ply: int) -> Score:
        self.leaves += 1
        if result == DRAW:
            return 0
        return WIN - ply if result == self.rules.side else -(WIN - ply)

    def beats_clock(self, score: Score, ply: int) -> bool:
        """Whether a remembered win or loss would come in time, with the draw clock as it is now."""
        size = max(score, -score)
        return size < PROVEN or WIN - size - ply <= self.rules.plies_to_draw()

    def rank_moves(self, ply: int, table_move: Move) -> None:
        frame = cython.address(self.frames[ply])
        for index in range(frame.move_count):
            move = frame.moves[index]
            rank = self.history[self.rules.side][move & HISTORY_MASK]
            if move == table_move:
                rank = TABLE_RANK
            elif move == frame.killers[0]:
                rank = 2 * KILLER_RANK
            elif move == frame.killers[1]:
                rank = KILLER_RANK
            frame.ranks[index] = rank + PROMISE_RANK * self.rules.promise(move)

    def next_move(self, index: int, ply: int) -> Move:
        """Swap the best remaining move into place. A cut-off spares sorting the rest."""
        frame = cython.address(self.frames[ply])
        best = index
        for other in range(index + 1, frame.move_count):
            if frame.ranks[other] > frame.ranks[best]:
                best = other
        frame.moves[index], frame.moves[best] = frame.moves[best], frame.moves[index]
        frame.ranks[best] = frame.ranks[index]
        return self.frames[ply].moves[index]

    def credit(self, index: int, depth: int, ply: int) -> None:
        """Remember that move number `index` caused a cut-off, and that those before it did not."""
        frame = cython.address(self.frames[ply])
        move = frame.moves[index]
        if self.rules.promise(move) > 0:
            return  # It is tried early anyway.
        if move != frame.killers[0]:
            frame.killers[1] = frame.killers[0]
            frame.killers[0] = move
        bonus = min(16 * depth * depth, HISTORY_LIMIT // 8)
        self.nudge_history(move, bonus)
        for earlier in range(index):
            self.nudge_history(frame.moves[earlier], -bonus)

    def nudge_history(self, move: Move, bonus: Score) -> None:
        # Old credit fades as new credit arrives, which keeps the total within HISTORY_LIMIT.
        total = cython.address(self.history[self.rules.side][move & HISTORY_MASK])
        total[0] += bonus - total[0] * max(bonus, -bonus) // HISTORY_LIMIT
