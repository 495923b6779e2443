"""What `full` and the solver share: scores from the mover's side, and move ordering.

Negamax is minimax with one function for both sides: a position's value for the mover is minus
its value for the opponent. Alpha-beta prunes most when the best move comes first, so moves are
tried in this order:

1. the move that the table remembers as best here;
2. by the game's own `ordering_score`;
3. among the moves it does not favour, the killers: moves that just refuted a sibling position;
4. then by history: how well a move has done anywhere in the tree (the history heuristic), and
   after the same last move (continuation history). A move that flees an attack, or runs into one,
   has a record of its own for that case (threat history).
"""

import cython

from plyglass.engine.full.move_history import MoveHistory

if not cython.compiled:
    from plyglass.engine.core import (
        DRAW,
        INFINITE,
        NO_MOVE,
        PIECE_TOS,
        PROVEN,
        THREAT_HISTORY,
        WIN,
        Move,
        Score,
    )
    from plyglass.engine.endgames.database import Database
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.full.ranks import (
        HISTORY_LIMIT,
        HISTORY_MASK,
        KILLER_RANK,
        ORDERING_RANK,
        TABLE_RANK,
    )
    from plyglass.engine.full.table import Table
    from plyglass.engine.limits import Limits
    from plyglass.engine.rules import Rules
    from plyglass.engine.search import Search


def fade_in(total: list[int], bonus: int) -> None:
    """Old credit fades as new credit arrives, which keeps the total within HISTORY_LIMIT."""
    total[0] += bonus - total[0] * max(bonus, -bonus) // HISTORY_LIMIT


class Negamax(Search):
    if not cython.compiled:
        techniques: int  # Those that this pass uses, one bit each.
        database: Database | None

    def __init__(
        self,
        rules: Rules,
        evaluation: Evaluation,
        limits: Limits,
        table: Table,
        history: MoveHistory | None = None,
    ) -> None:
        Search.__init__(self, rules, evaluation, limits)
        self.table = table
        self.history = history or MoveHistory()
        table.begin_search()

    def uses(self, technique: int) -> bool:
        return self.techniques & technique != 0

    def final_score(self, result: int, ply: int) -> Score:
        self.leaves += 1
        if result == DRAW:
            return 0
        return WIN - ply if result == self.rules.side else -(WIN - ply)

    def beats_clock(self, score: Score, ply: int) -> bool:
        """Whether a remembered win or loss would come in time, with the draw clock as it is now."""
        size = max(score, -score)
        return size < PROVEN or WIN - size - ply <= self.rules.plies_to_draw()

    def probe_database(self, ply: int) -> Score:
        """The database's score for the mover, or INFINITE."""
        if self.database is None:
            return INFINITE
        value = self.database.probe(ply)
        if value != INFINITE:
            self.leaves += 1
        return value

    def play(self, move: Move, ply: int) -> None:
        self.frames[ply].played = move
        self.frames[ply].piece_to = self.rules.piece_to(move)
        self.rules.make(move)
        self.table.prefetch_pair(self.rules.key())

    def begin_moves(self, table_move: Move, is_staged: bool, ply: int) -> None:
        """Staged generation: the table's move often ends the node, so the rest can wait."""
        frame = cython.address(self.frames[ply])
        frame.is_listed = not (
            is_staged and table_move != NO_MOVE and self.rules.accepts(table_move)
        )
        if frame.is_listed:
            self.expand(ply)
            self.rank_moves(ply, table_move)
        else:
            frame.moves[0] = table_move
            frame.ranks[0] = TABLE_RANK
            frame.move_count = 1

    def has_move(self, index: int, ply: int) -> bool:
        frame = cython.address(self.frames[ply])
        if index == 1 and not frame.is_listed:
            self.begin_moves(frame.moves[0], False, ply)
            self.next_move(0, ply)  # Moves the one that has been tried out of the way.
        return index < self.frames[ply].move_count

    def rank_moves(self, ply: int, table_move: Move) -> None:
        frame = cython.address(self.frames[ply])
        for index in range(frame.move_count):
            move = frame.moves[index]
            frame.ranks[index] = TABLE_RANK if move == table_move else self.rank_of(move, ply)

    def rank_of(self, move: Move, ply: int) -> Score:
        rank = ORDERING_RANK * self.rules.ordering_score(move)
        if rank > 0:
            return rank
        if move == self.frames[ply].killers[0]:
            return rank + 2 * KILLER_RANK
        if move == self.frames[ply].killers[1]:
            return rank + KILLER_RANK
        return rank + self.butterfly_history(move)[0] + self.continuation_history(move, ply)[0]

    def butterfly_history(self, move: Move) -> list[int]:
        danger = self.rules.danger(move) if self.uses(THREAT_HISTORY) else 0
        total: list[int] = cython.address(
            self.history.butterfly[self.rules.side][danger][move & HISTORY_MASK]
        )
        return total

    def continuation_history(self, move: Move, ply: int) -> list[int]:
        row = self.rules.side * PIECE_TOS + (self.frames[ply - 1].piece_to if ply else 0)
        total: list[int] = cython.address(
            self.history.continuations[row * PIECE_TOS + self.rules.piece_to(move)]
        )
        return total

    def is_ordered_early(self, index: int, ply: int) -> bool:
        return self.frames[ply].ranks[index] > ORDERING_RANK // 2

    def history_score(self, index: int, ply: int) -> int:
        """From −32 to 16: how well an ordinary move has done lately."""
        rank = (self.frames[ply].ranks[index] + ORDERING_RANK // 2) & (ORDERING_RANK - 1)
        return min(16, (rank - ORDERING_RANK // 2) // (HISTORY_LIMIT // 16))

    def next_move(self, index: int, ply: int) -> Move:
        """Swap the best remaining move into place. A cut-off spares sorting the rest."""
        frame = cython.address(self.frames[ply])
        best = index
        best_rank = frame.ranks[index]
        for other in range(index + 1, frame.move_count):
            rank = frame.ranks[other]
            best = other if rank > best_rank else best
            best_rank = max(rank, best_rank)
        frame.moves[index], frame.moves[best] = frame.moves[best], frame.moves[index]
        frame.ranks[index], frame.ranks[best] = frame.ranks[best], frame.ranks[index]
        return self.frames[ply].moves[index]

    def update_history(self, index: int, depth: int, ply: int) -> None:
        """Remember that move number `index` caused a cut-off, and that those before it did not."""
        frame = cython.address(self.frames[ply])
        move = frame.moves[index]
        if self.rules.ordering_score(move) > 0:
            return  # It is tried early anyway.
        if move != frame.killers[0]:
            frame.killers[1] = frame.killers[0]
            frame.killers[0] = move
        bonus = min(16 * depth * depth, HISTORY_LIMIT // 8)
        self.add_history(move, bonus, ply)
        for earlier in range(index):
            if self.rules.ordering_score(frame.moves[earlier]) <= 0:
                self.add_history(frame.moves[earlier], -bonus, ply)

    def add_history(self, move: Move, bonus: int, ply: int) -> None:
        fade_in(self.butterfly_history(move), bonus)
        fade_in(self.continuation_history(move, ply), bonus)
