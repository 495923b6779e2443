"""Searching to the end of the game, for the exact result and its length.

The solver only ever asks one yes-or-no question: is this position worth at least `target`?
"At least a win in five" needs no look past ply five, so asking about ever longer wins and losses
deepens the search, and closes in on the value from both ends. It never uses an evaluation.

In a game that always ends soon, "is it a win at all?" is a far cheaper question
than any about a long win. With `asks_who_wins` it is asked first, and the length afterwards.
"""

import cython

from plyglass.engine.limits import Stopped

if not cython.compiled:
    from plyglass.engine.core import (
        FIRST,
        INFINITE,
        MAX_PLY,
        NO_MOVE,
        ONGOING,
        WIN,
        Move,
        Score,
        farther,
    )
    from plyglass.engine.full.entry import AT_LEAST, AT_MOST
    from plyglass.engine.full.negamax import Negamax

NEAR_PLIES = 5  # So near the end that is asked about, searching is quicker than the table.


class Solver(Negamax):
    if not cython.compiled:
        asks_who_wins: bool
        proven_sign: int  # For the mover, even if the search is stopped: 1 wins, and −1 loses.
        best_move: Move  # One that wins, if `proven_sign` is 1.

    def root_value(self, depth: int) -> Score:
        self.horizon = 0  # The game is known to last at least this long.
        self.history_draws = 0
        self.proven_sign = 0
        value = self.exact_value()
        self.follow(value, 0)
        return value if self.rules.side == FIRST else -value

    def exact_value(self) -> Score:
        at_least, at_most = -WIN, WIN
        while at_least < at_most:
            target = self.next_target(at_least, at_most)
            bound = self.test(target, 0)
            if bound >= target:
                at_least = bound
                self.best_move = self.frames[0].played
            else:
                at_most = bound
            self.proven_sign = (at_least > 0) - (at_most < 0)
            if at_least < at_most:
                self.horizon = WIN - max(at_most, -at_least)
        return at_least

    def next_target(self, at_least: Score, at_most: Score) -> Score:
        if self.asks_who_wins:
            # From a draw outwards: each proof gives a bound, and the next tries to better it.
            return max(at_least + 1, min(1, at_most))
        # The end nearer to a finished game is the cheaper one to test.
        return at_most if at_most >= -at_least else at_least + 1

    def test(self, target: Score, ply: int) -> Score:
        """A lower bound of at least `target`, or else an upper bound below it."""
        self.enter(ply)
        result = self.rules.result()
        if result != ONGOING:
            self.history_draws += self.rules.is_drawn_by_history()
            return self.final_score(result, ply)
        known = self.probe_database(ply)
        if known != INFINITE:
            return known
        # A win that the draw rules might spoil still bounds the value: between it and a draw.
        ideal = INFINITE if self.database is None else self.database.ideal(ply)
        if ideal != INFINITE and not min(ideal, 0) < target <= max(ideal, 0):
            return min(ideal, 0) if target <= min(ideal, 0) else max(ideal, 0)
        best_case = farther(self.rules.best_case(), ply)
        if best_case < target:
            return best_case
        worst_case = farther(self.rules.worst_case(), ply)
        if worst_case >= target:
            return worst_case
        if ply == MAX_PLY:
            with cython.gil:
                raise Stopped("depth")

        count = self.list_safe_moves(ply)
        if count == 1 or WIN - max(target, 1 - target) - ply < NEAR_PLIES:
            return self.test_moves(target, NO_MOVE, ply)
        return self.test_with_table(target, ply)

    def list_safe_moves(self, ply: int) -> int:
        frame = cython.address(self.frames[ply])
        if ply > 0:
            frame.move_count = self.rules.generate_safe(frame.moves)
        self.expanded += 1
        self.generated += frame.move_count
        return self.frames[ply].move_count

    def test_with_table(self, target: Score, ply: int) -> Score:
        entry = self.table.probe(self.rules.exact_key(), ply)
        if ply > 0 and entry.bound == (AT_LEAST if entry.score >= target else AT_MOST):
            # A draw clock can spoil a win, but never the finding that there is none.
            claims_a_win = (entry.score > 0) == (entry.bound == AT_LEAST)
            if not claims_a_win or self.beats_clock(entry.score, ply):
                return entry.score
        history_draws_before = self.history_draws
        best = self.test_moves(target, entry.move, ply)
        bound = AT_LEAST if best >= target else AT_MOST
        is_win = best > 0 if bound == AT_LEAST else best < 0
        if self.history_draws != history_draws_before and not is_win:
            return best  # Reached another way, the position might not have had those draws.
        # Positions near the root cost the most to solve again, so they count as the deepest.
        entry.score, entry.bound, entry.depth = best, bound, MAX_PLY - ply
        entry.move = self.frames[ply].played if bound == AT_LEAST else entry.move
        self.table.store(self.rules.exact_key(), ply, entry)
        return best

    def test_moves(self, target: Score, first: Move, ply: int) -> Score:
        best, count = -INFINITE, self.frames[ply].move_count
        if count > 1:
            self.rank_moves(ply, first)
        for index in range(count):
            move = self.frames[ply].played = self.next_move(index, ply)
            self.rules.make(move)
            self.table.prefetch_pair(self.rules.exact_key())
            best = max(best, -self.test(1 - target, ply + 1))
            self.rules.unmake(move)
            if best >= target:
                self.cutoffs += 1
                self.update_history(index, 2, ply)
                break
        return best

    def follow(self, value: Score, ply: int) -> int:
        """Find the line: from each position, a move that keeps its known value."""
        self.frames[ply].line_length = 0
        if self.rules.result() != ONGOING or (ply > 0 and self.probe_database(ply) == 0):
            return 0
        if ply == MAX_PLY:
            with cython.gil:
                raise Stopped("depth")
        count = self.expand(ply)
        self.rank_moves(ply, self.table.probe(self.rules.exact_key(), ply).move)
        for index in range(count):
            move = self.next_move(index, ply)
            self.rules.make(move)
            keeps_value = -self.test(1 - value, ply + 1) >= value
            if keeps_value:
                self.follow(-value, ply + 1)
                self.adopt(move, ply)
            self.rules.unmake(move)
            if keeps_value:
                break
        return 0
