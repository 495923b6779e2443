"""Where the lines of `full` end: at a result, in a database, in the table, or in a quiet position.

A search that stopped in the middle of an exchange would count the first capture and miss the
reply. So at the depth limit the noisy moves are played out first (quiescence).
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import (
        DRAW,
        FIRST,
        INFINITE,
        MAX_PLY,
        NO_MOVE,
        ONGOING,
        THREATS,
        Score,
    )
    from plyglass.engine.full.entry import AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
    from plyglass.engine.full.negamax import Negamax


class Horizon(Negamax):
    if not cython.compiled:
        consults_database: bool
        margin: Score  # What a quiet ply may well gain.

    def limit_quiescence(self, depth: int) -> None:
        self.open_plies, self.quiescence_plies = self.rules.quiescence_limits(depth)
        self.is_short_sighted = self.open_plies < MAX_PLY

    def known_value(self, ply: int) -> Score:
        """Enter a node. Its value if that needs no search, and otherwise INFINITE."""
        self.enter(ply)
        result = self.rules.result()
        if result == ONGOING and self.rules.repeats(ply):
            result = DRAW  # If going round once is best play, so is going round until it draws.
        if result != ONGOING:
            # A draw that rests on the way here proves nothing for a visit by another way.
            self.estimates += self.rules.repeats(ply) or self.rules.is_drawn_by_history()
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
        self.estimates += entry.depth != TO_THE_END
        return True

    def store_transposition(
        self, entry: Entry, value: Score, alpha: Score, beta: Score, depth: int, ply: int
    ) -> None:
        entry.bound = AT_MOST if value <= alpha else AT_LEAST if value >= beta else EXACT
        if self.frames[ply].line_length:
            entry.move = self.frames[ply].line[0]
        # A score found with only some quiescence is not worth reusing, but its move is.
        entry.score, entry.depth = value, -1 if self.is_short_sighted else depth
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
        value = self.stand_pat(cython.address(entry), alpha, beta, beyond)
        if value < beta:
            self.list_noisy_moves(value, beyond, ply)
            value = self.search_noisy_moves(value, max(alpha, value), beta, beyond, ply)
        if self.rules.quiescence_uses_table:
            self.store_transposition(entry, value, alpha, beta, 0, ply)
        return value

    def stand_pat(self, entry: Entry, alpha: Score, beta: Score, beyond: int) -> Score:
        """What the mover can have without a move: the evaluation, or −INFINITE if it must move."""
        if self.rules.is_forced():
            return -INFINITE
        value = self.static_evaluation(entry)
        if self.threat_extension(value, alpha, beta, beyond):
            return -INFINITE
        self.leaves += 1
        self.estimates += 1
        return value

    def threat_extension(self, value: Score, alpha: Score, beta: Score, beyond: int) -> bool:
        """A threatened side has to show its answer, where losing the piece would matter."""
        matters = alpha < value < beta + 2 * self.margin
        return self.uses(THREATS) and beyond < 2 and matters and self.rules.is_threatened()

    def list_noisy_moves(self, stand_pat: Score, beyond: int, ply: int) -> None:
        frame = cython.address(self.frames[ply])
        if stand_pat == -INFINITE and not self.rules.is_forced():
            frame.move_count = self.rules.generate(frame.moves)  # Any move may parry a threat.
        else:
            frame.move_count = self.rules.generate_noisy(frame.moves)
        if self.uses(THREATS) and beyond == 0 and stand_pat != -INFINITE:
            frame.move_count = self.rules.add_quiet_checks(frame.moves, frame.move_count)
        self.rank_moves(ply, NO_MOVE)

    def search_noisy_moves(
        self, stand_pat: Score, alpha: Score, beta: Score, beyond: int, ply: int
    ) -> Score:
        best = stand_pat
        only_recaptures = beyond >= self.open_plies and stand_pat != -INFINITE
        for index in range(self.frames[ply].move_count):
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
