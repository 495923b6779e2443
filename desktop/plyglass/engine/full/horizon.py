"""Where the lines of `full` end: at a result, in a database, in the table, or in a quiet position.

A search that stopped in the middle of an exchange would count the first capture and miss the
reply. So at the depth limit the noisy moves are played out first (quiescence).
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, Move, Score
    from plyglass.engine.full.entry import AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
    from plyglass.engine.full.negamax import Negamax


class Horizon(Negamax):
    if not cython.compiled:
        consults_database: bool

    def limit_quiescence(self, limits: tuple[int, int]) -> None:
        self.open_plies, self.quiescence_plies = limits
        self.is_short_sighted = self.open_plies < MAX_PLY

    def known_value(self, ply: int) -> Score:
        """Enter a node. Its value if that needs no search, and otherwise INFINITE."""
        self.enter(ply)
        result = self.rules.result()
        if result == ONGOING and self.rules.repeats(ply):
            result = DRAW  # If going round once is best play, so is going round until it draws.
        if result != ONGOING:
            # A draw that rests on the way here proves nothing for a visit by another way.
            if self.rules.repeats(ply) or self.rules.is_drawn_by_history():
                self.estimates += 1
            return self.final_score(result, ply)
        return self.probe_database(ply) if self.consults_database else INFINITE

    def transposition_cutoff(
        self, entry: Entry, alpha: Score, beta: Score, depth: int, ply: int
    ) -> bool:
        """Whether an earlier visit already answers what this one asks."""
        if self.is_short_sighted or beta - alpha > 1 or entry.depth < depth:
            return False
        if not entry.bound & (AT_LEAST if entry.score >= beta else AT_MOST):
            return False
        if self.rules.plies_to_draw() <= depth or not self.beats_clock(entry.score, ply):
            return False
        if entry.depth != TO_THE_END:
            self.estimates += 1
        return True

    def store_transposition(
        self, entry: Entry, value: Score, alpha: Score, beta: Score, depth: int, ply: int
    ) -> None:
        if value <= alpha:
            entry.bound = AT_MOST
        elif value >= beta:
            entry.bound = AT_LEAST
        else:
            entry.bound = EXACT
        if self.frames[ply].line_length:
            entry.move = self.frames[ply].line[0]
        # A score found with only some quiescence is not worth reusing, but its move is.
        entry.score = value
        entry.depth = -1 if self.is_short_sighted else depth
        self.table.store(self.rules.key(), ply, entry)

    def static_evaluation(self, entry: Entry) -> Score:
        """The static evaluation for the mover, from the table if it is there."""
        if entry.static_eval == INFINITE:
            value = self.evaluation.score()
            entry.static_eval = value if self.rules.side == FIRST else -value
        return entry.static_eval

    def quiescence(self, alpha: Score, beta: Score, beyond: int, ply: int) -> Score:
        """At `beyond` plies past the depth: accept the evaluation, or try a noisy move."""
        if beyond >= self.quiescence_plies or ply >= MAX_PLY - 1:
            return self.estimate() if self.rules.side == FIRST else -self.estimate()
        entry: Entry = cython.declare(Entry)
        entry.static_eval = INFINITE
        if self.rules.quiescence_uses_table:
            entry = self.table.probe(self.rules.key(), ply)
            if self.transposition_cutoff(cython.address(entry), alpha, beta, 0, ply):
                return entry.score
        value = -INFINITE
        if not self.rules.is_forced():
            self.leaves += 1
            self.estimates += 1
            value = self.static_evaluation(cython.address(entry))
        if value < beta:
            value = self.search_noisy_moves(value, max(alpha, value), beta, beyond, ply)
        if self.rules.quiescence_uses_table:
            self.store_transposition(entry, value, alpha, beta, 0, ply)
        return value

    def generate_threats(self, moves: list[Move]) -> int:
        """After a null move, safe checks are tried too. Or a pass would overlook a mate in one."""
        count = 0
        for index in range(self.rules.generate(moves)):
            move = moves[index]
            if self.rules.ordering_score(move) > 0 or (
                self.rules.gives_check(move) and not self.rules.exchange_loss(move)
            ):
                moves[count] = move
                count += 1
        return count

    def search_noisy_moves(
        self, best: Score, alpha: Score, beta: Score, beyond: int, ply: int
    ) -> Score:
        frame = cython.address(self.frames[ply])
        if self.frames[ply - 1].played == NO_MOVE:
            frame.move_count = self.generate_threats(frame.moves)
        else:
            frame.move_count = self.rules.generate_noisy(frame.moves)
        self.rank_moves(ply, NO_MOVE)
        only_recaptures = beyond >= self.open_plies and not self.rules.is_forced()
        for index in range(frame.move_count):
            move = self.next_move(index, ply)
            if only_recaptures and not self.rules.is_recapture(move, self.frames[ply - 1].played):
                continue
            self.play(move, ply)
            self.quiescence_per_ply[ply + 1] += 1
            value = self.known_value(ply + 1)
            if value == INFINITE:
                value = self.quiescence(-beta, -alpha, beyond + 1, ply + 1)
            value = -value
            self.rules.unmake(move)
            best = max(best, value)
            if value > alpha:
                alpha = value
                self.adopt(move, ply)
            if alpha >= beta:
                self.cutoffs += 1
                break
        return best
