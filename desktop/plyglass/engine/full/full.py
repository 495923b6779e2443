"""The playing search: alphabeta.py as game programs really use it.

`search` is `max_value` and `min_value` in one (negamax): every score is from the mover's side, so
a child's value is negated and its window turned round. Before its loop over the moves it tries a
few ways to avoid that loop. Each gives a score, or INFINITE for "no answer".

It is run at depth 1, 2, 3 and so on (iterative deepening), and each pass leaves best moves in the
transposition table for the next one to try first. negamax.py orders the moves, horizon.py says
where a line ends, and selective.py which lines get more depth or less.

A node with a window wider than one may lie on the principal variation. Nothing is pruned there, so
the line that is reported always ends in the very position whose evaluation is the score.
"""

import cython

from plyglass.engine.evaluation import to_points
from plyglass.engine.passes import Pass

if not cython.compiled:
    from plyglass.engine.core import (
        ASPIRATION,
        CHECKS,
        FIRST,
        INFINITE,
        MAX_PLY,
        NO_MOVE,
        ONGOING,
        PROVEN,
        STAGES,
        Move,
        Score,
    )
    from plyglass.engine.full.entry import TO_THE_END, Entry
    from plyglass.engine.full.selective import Selective

SHALLOW_DEPTH = 2  # Up to here a pass enters no node twice, and is sure to be quick.
PLAIN_DEPTH = 4  # A search that is set no deeper makes no guess, and looks in no database.


def plain_depth() -> int:
    return PLAIN_DEPTH


class Full(Selective):
    if not cython.compiled:
        best_index: int  # The index of the best root move so far.
        plays_on: bool  # Find a move even if a rule has already drawn the game.
        last_value: Score
        varies: bool  # Play any move that is within the opening margin of the best.
        fixed_quiescence: tuple[int, int] | None  # Its limits, if the depth is not to set them.

    def __cinit__(self) -> None:
        self.allowed_techniques = -1  # The benchmarks switch them off one by one.
        self.setting = MAX_PLY  # The depth asked for, which sets how far quiescence goes.

    def search(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        value = self.known_value(ply)
        if value != INFINITE:
            return value
        if depth <= 0 or ply >= MAX_PLY - 1:
            return self.quiescence(alpha, beta, 0, ply)
        entry = self.table.probe(self.rules.key(), ply)
        if self.transposition_cutoff(cython.address(entry), alpha, beta, depth, ply):
            return entry.score
        estimates_before = self.estimates
        self.note_static_evaluation(cython.address(entry), ply)
        if beta - alpha == 1:
            value = self.reverse_futility_pruning(beta, depth, ply)
            if value == INFINITE:
                value = self.probcut(beta, depth, ply)
            if value == INFINITE:
                value = self.null_move_pruning(beta, depth, ply)
            if value != INFINITE:
                self.estimates += 1
                return value
        depth -= self.internal_iterative_reduction(entry.move, depth)
        value = self.singular_search(cython.address(entry), depth, ply)
        if value >= beta and beta - alpha == 1:  # Multi-cut: two moves look good enough.
            self.estimates += 1
            return value
        value = self.search_moves(entry.move, alpha, beta, depth, ply)
        is_certain = self.estimates == estimates_before
        self.store_transposition(
            entry, value, alpha, beta, TO_THE_END if is_certain else depth, ply
        )
        return value

    def search_moves(self, first: Move, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        """Alpha-beta's loop, with the likeliest moves first."""
        best = -INFINITE
        index = -1
        is_principal = beta - alpha > 1
        is_in_check = self.uses(CHECKS) and self.rules.is_check()
        self.begin_moves(first, self.uses(STAGES) and not is_in_check, ply)
        self.frames[ply].has_one_reply = is_in_check and self.frames[ply].move_count == 1
        while self.has_move(index + 1, ply):
            index += 1
            move = self.next_move(index, ply)
            if move == first and self.frames[ply].skips_first:
                continue
            if (
                not is_principal
                and best > -PROVEN
                and self.futility_pruning(move, index, alpha, depth, ply)
            ):
                self.estimates += 1
                continue
            self.play(move, ply)
            value = self.principal_variation_search(index, alpha, beta, depth, ply)
            self.rules.unmake(move)
            best = max(best, value)
            if value > alpha:
                alpha = value
                self.adopt(move, ply)
            if alpha >= beta:
                self.cutoffs += 1
                self.update_history(index, depth, ply)
                break
        return best

    def principal_variation_search(
        self, index: int, alpha: Score, beta: Score, depth: int, ply: int
    ) -> Score:
        """Ask only whether a later move beats alpha, at first less deeply. If so, ask in full."""
        extension = self.check_extension(ply) or (index == 0 and self.frames[ply].is_singular)
        left = depth if extension else depth - 1
        if index > 0 and not self.is_shallow:
            saved = (
                0 if extension else self.late_move_reduction(index, depth, ply, beta - alpha > 1)
            )
            value = -self.search(-alpha - 1, -alpha, left - saved, ply + 1)
            if saved and value > alpha:
                value = -self.search(-alpha - 1, -alpha, left, ply + 1)
            if value <= alpha or beta - alpha == 1:
                return value
        return -self.search(-beta, -alpha, left, ply + 1)

    def singular_search(self, entry: Entry, depth: int, ply: int) -> Score:
        """If no other move comes near the table's, much hangs on that one, and it gets an extra ply
        (singular extension). Gives the score that another move does reach, or else −INFINITE."""
        frame = cython.address(self.frames[ply])
        bar = self.singular_bar(entry, depth, ply)
        frame.is_singular = False
        if bar == INFINITE:
            return -INFINITE
        frame.skips_first = True
        frame.is_singular = self.search_moves(entry.move, bar - 1, bar, (depth - 1) // 2, ply) < bar
        frame.skips_first = False
        frame.line_length = 0
        return -INFINITE if frame.is_singular else bar

    def probcut(self, beta: Score, depth: int, ply: int) -> Score:
        """If a shallow search ends well clear of beta, a deep one will probably be on that side."""
        shallow = self.probcut_depth(beta, depth, ply)
        if shallow < 0:
            return INFINITE
        value = self.frames[ply].static_eval
        gap = self.margin * 3 // 10 if shallow else self.margin * (6 + depth) // 12
        bar = beta + gap if value >= beta else beta - gap
        if shallow:
            value = self.search(bar - 1, bar, shallow, ply)
            self.frames[ply].line_length = 0
        if bar >= beta:
            return beta if value >= bar else INFINITE
        return beta - 1 if value < bar else INFINITE

    def null_move_pruning(self, beta: Score, depth: int, ply: int) -> Score:
        """If passing would still be good enough, a real move surely is."""
        null_depth = self.null_move_depth(beta, depth, ply)
        if null_depth < 0:
            return INFINITE
        self.frames[ply].played = NO_MOVE
        self.frames[ply].piece_to = 0
        self.rules.make_pass()
        value = -self.search(-beta, 1 - beta, null_depth, ply + 1)
        self.rules.unmake_pass()
        if value < beta:
            return INFINITE
        return value if value < PROVEN else beta  # A pass proves no win.

    # The root, which keeps its moves and its best value from one pass to the next.

    def run(self, depth: int) -> Pass:
        usual = self.rules.quiescence_limits(depth if depth <= SHALLOW_DEPTH else self.setting)
        self.limit_quiescence(self.fixed_quiescence or usual)
        return Selective.run(self, depth)

    def root_value(self, depth: int) -> Score:
        self.is_shallow = depth <= SHALLOW_DEPTH
        self.consults_database = depth > PLAIN_DEPTH
        may_guess = self.setting > PLAIN_DEPTH and not self.is_shallow
        self.techniques = self.allowed_techniques & self.rules.techniques if may_guess else 0
        # Nothing is known of the scale of an evaluation written in Python.
        scale = 0.0 if self.evaluation.is_slow else self.evaluation.scale
        self.margin = cython.cast(Score, self.rules.margin * scale)
        self.frames[0].static_eval = INFINITE
        self.newest_value = INFINITE
        self.root_side = self.rules.side
        self.root_depth = depth
        self.enter(0)
        result = self.rules.result()
        is_over = result != ONGOING and not (self.plays_on and self.frames[0].move_count)
        self.last_value = self.final_score(result, 0) if is_over else self.aspiration_search(depth)
        value = self.vary(self.last_value, depth) if self.varies else self.last_value
        return value if self.rules.side == FIRST else -value

    def aspiration_search(self, depth: int) -> Score:
        """Expect about the last pass's value, and widen the window if that is wrong."""
        alpha = -INFINITE
        beta = INFINITE
        width = self.margin // 3
        if self.uses(ASPIRATION) and width and -PROVEN < self.last_value < PROVEN:
            alpha = self.last_value - width
            beta = self.last_value + width
        while True:
            value = self.search_root(alpha, beta, depth)
            if alpha < value < beta:
                return value
            width = 3 * width if width < 4 * self.margin else 2 * INFINITE
            if value <= alpha:
                alpha = max(-INFINITE, value - width)
            else:
                beta = min(INFINITE, value + width)

    def search_root(self, alpha: Score, beta: Score, depth: int) -> Score:
        """Try the last pass's best move first, then the others in their order."""
        best = -INFINITE
        first = self.best_index
        for turn in range(self.expand(0)):
            if turn == 0:
                index = first
            elif turn <= first:
                index = turn - 1
            else:
                index = turn
            # Of equal moves the earliest in a shuffled order wins, so an earlier one need only tie.
            is_earlier = self.is_shuffled and index < self.best_index
            least = max(alpha, best - 1 if is_earlier else best)
            move = self.frames[0].moves[index]
            self.frames[0].ranks[turn] = self.rank_of(move, 0)
            self.play(move, 0)
            value = self.principal_variation_search(turn, least, beta, depth, 0)
            self.rules.unmake(move)
            if value > least:
                self.best_index = index
                self.newest_value = value if value < beta else INFINITE
                self.adopt(move, 0)
            best = max(best, value)
            if best >= beta:
                break
        return best

    def vary(self, best: Score, depth: int) -> Score:
        """Take the first move in the shuffled order that is nearly as good, with its own line."""
        least = best - self.rules.opening_margin - 1
        for index in range(self.best_index if -PROVEN < best < PROVEN else 0):
            move = self.frames[0].moves[index]
            self.play(move, 0)
            value = -self.search(-least - 1, -least, depth - 1, 1)
            if value > least:
                value = -self.search(-INFINITE, -least, depth - 1, 1)
            self.rules.unmake(move)
            if value > least:
                self.adopt(move, 0)
                return value
        return best

    def newest(self) -> tuple[float, tuple[int, ...]] | None:
        """After a stop: the value and line of the unfinished pass's best move so far."""
        if self.varies or not -PROVEN < self.newest_value < PROVEN:
            return None
        root = cython.address(self.frames[0])
        line = tuple([root.line[index] for index in range(root.line_length)])
        return to_points(self.newest_value if self.root_side == FIRST else -self.newest_value), line
