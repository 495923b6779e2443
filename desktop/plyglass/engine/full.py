"""The playing search: alpha-beta as game programs really use it.

It is run at depth 1, 2, 3 and so on (iterative deepening), and each pass leaves best moves in
the table for the next one to try first. If that first move is the best, the others need only be
proved worse, which a window of width one does cheaply (principal variation search). At the
horizon, noisy moves are played out before the evaluation is trusted (quiescence).

A node with a wider window may lie on the principal variation. No short cut is taken there, so
the line that is reported always ends in the very position whose evaluation is the score.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, Score
    from plyglass.engine.entry import AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
    from plyglass.engine.negamax import Negamax

GENTLE_DEPTH = 2  # Up to here a pass sees exactly its depth and no more, so a beginner can win.


class Full(Negamax):
    if not cython.compiled:
        favourite: int  # The index of the best root move so far.
        plays_on: bool  # Find a move even if a rule has already drawn the game.

    def root_value(self, depth: int) -> Score:
        self.gentle = depth <= GENTLE_DEPTH
        self.enter(0)
        result = self.rules.result()
        is_over = result != ONGOING and not (self.plays_on and self.frames[0].move_count)
        value = self.final_score(result, 0) if is_over else self.best_root_child(depth)
        return value if self.rules.side == FIRST else -value

    def best_root_child(self, depth: int) -> Score:
        """Try the last pass's best move first, then the others in their order."""
        best, first = -INFINITE, self.favourite
        for turn in range(self.expand(0)):
            index = first if turn == 0 else turn - 1 if turn <= first else turn
            # Of equal moves the earliest in a shuffled order wins, so an earlier one need only tie.
            alpha = best - 1 if self.is_shuffled and index < self.favourite else best
            move = self.frames[0].moves[index]
            self.rules.make(move)
            value = self.child_value(turn, alpha, INFINITE, depth - 1, 1)
            self.rules.unmake(move)
            if value > alpha:
                best, self.favourite = value, index
                self.adopt(move, 0)
        return best

    def value(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        self.enter(ply)
        result = self.rules.result()
        if result == ONGOING and self.rules.repeats(ply):
            result = DRAW  # If going round once is best play, so is going round until it draws.
        if result != ONGOING:
            # A draw that rests on the way here proves nothing for a visit by another way.
            self.estimates += self.rules.repeats(ply) or self.rules.is_drawn_by_history()
            return self.final_score(result, ply)
        if depth <= 0:
            return self.quiesce(alpha, beta, ply)

        entry = self.table.probe(self.rules.key(), ply)
        if self.settles(entry, alpha, beta, depth) and self.beats_clock(entry.score, ply):
            self.estimates += entry.depth != TO_THE_END
            return entry.score

        estimates_before = self.estimates
        self.expand(ply)
        self.rank_moves(ply, entry.move)
        value = self.best_child(alpha, beta, depth, ply)
        is_certain = self.estimates == estimates_before
        self.remember(value, alpha, beta, TO_THE_END if is_certain else depth, ply)
        return value

    def settles(self, entry: Entry, alpha: Score, beta: Score, depth: int) -> bool:
        """Whether an earlier visit already answers what this one asks."""
        if self.gentle or beta - alpha > 1 or entry.depth < depth:
            return False
        if self.rules.plies_to_draw() <= depth:
            return False
        return entry.bound & (AT_LEAST if entry.score >= beta else AT_MOST) != 0

    def best_child(self, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        best = -INFINITE
        for index in range(self.frames[ply].move_count):
            move = self.next_move(index, ply)
            self.rules.make(move)
            value = self.child_value(index, alpha, beta, depth - 1, ply + 1)
            self.rules.unmake(move)
            best = max(best, value)
            if value > alpha:
                alpha = value
                self.adopt(move, ply)
            if alpha >= beta:
                self.cutoffs += 1
                self.credit(index, depth, ply)
                break
        return best

    def child_value(self, index: int, alpha: Score, beta: Score, depth: int, ply: int) -> Score:
        """Ask only whether a later move beats alpha; search it properly if it does."""
        if index > 0 and not self.gentle:
            value = -self.value(-alpha - 1, -alpha, depth, ply)
            if value <= alpha or value >= beta:
                return value
        return -self.value(-beta, -alpha, depth, ply)

    def remember(self, value: Score, alpha: Score, beta: Score, depth: int, ply: int) -> None:
        bound = AT_MOST if value <= alpha else AT_LEAST if value >= beta else EXACT
        move = NO_MOVE if bound == AT_MOST else self.frames[ply].line[0]
        # A score found without quiescence is not worth reusing, but its move is.
        self.table.store(self.rules.key(), ply, value, bound, 0 if self.gentle else depth, move)

    def quiesce(self, alpha: Score, beta: Score, ply: int) -> Score:
        """At the horizon the mover may accept the evaluation, or try a noisy move instead."""
        if self.gentle or ply == MAX_PLY:
            return self.static_value()
        best = -INFINITE
        if not self.rules.is_forced():
            best = self.static_value()
            if best >= beta:
                return best
            alpha = max(alpha, best)

        frame = cython.address(self.frames[ply])
        frame.move_count = self.rules.generate_noisy(frame.moves)
        self.rank_moves(ply, NO_MOVE)
        for index in range(frame.move_count):
            move = self.next_move(index, ply)
            self.rules.make(move)
            self.quiescence_per_ply[ply + 1] += 1
            value = -self.value(-beta, -alpha, 0, ply + 1)
            self.rules.unmake(move)
            best = max(best, value)
            if value > alpha:
                alpha = value
                self.adopt(move, ply)
            if alpha >= beta:
                self.cutoffs += 1
                break
        return best

    def static_value(self) -> Score:
        value = self.estimate()
        return value if self.rules.side == FIRST else -value
