"""Guesses about which lines deserve depth. Each is used only if the game's hooks allow it.

A guess can make `full` overlook something, but never claim a win that is not there: no guess
yields a winning score, and no move is skipped while all those tried so far lose.
"""

import cython

if not cython.compiled:
    from math import log

    from plyglass.engine.core import (
        CHECKS,
        FUTILITY,
        INFINITE,
        NO_MOVE,
        NULL_MOVE,
        PROBCUT,
        PROVEN,
        REDUCTIONS,
        SINGULAR,
        UNREDUCED_ROOT,
        Move,
        Score,
    )
    from plyglass.engine.full.entry import AT_LEAST, Entry
    from plyglass.engine.full.horizon import Horizon

    REDUCED: list[list[int]] = []  # In sixteenths of a ply, by depth and by place in the order.


def _fill_reductions() -> None:
    for depth in range(1, 64):
        for index in range(1, 64):
            REDUCED[depth][index] = int(12 + 7 * log(depth) * log(index + 1))


_fill_reductions()


class Selective(Horizon):
    if not cython.compiled:
        margin: Score  # What a quiet ply may well gain.
        root_depth: int

    def is_improving(self, ply: int) -> bool:
        """Whether the mover looks better off than on its last turn."""
        return (
            ply >= 2 and self.frames[ply - 2].static_eval < self.frames[ply].static_eval < INFINITE
        )

    def note_static_evaluation(self, entry: Entry, ply: int) -> int:
        """The guesses below go by it. INFINITE, as for a king in check, switches them off."""
        self.frames[ply].static_eval = INFINITE
        if self.techniques and self.margin and not self.rules.is_forced():
            self.frames[ply].static_eval = self.static_evaluation(entry)
        return 0

    def reverse_futility_pruning(self, beta: Score, depth: int, ply: int) -> Score:
        """So far above beta, the opponent will hardly make it up in the depth that is left."""
        static_eval = self.frames[ply].static_eval
        if not self.uses(FUTILITY) or static_eval == INFINITE or beta < -PROVEN:
            return INFINITE
        # A lead may be the bait of a sacrifice. A null move would see the threat behind it.
        if depth > (3 if self.uses(NULL_MOVE) else 7):
            return INFINITE
        half_margins = 2 * depth
        if self.is_improving(ply):
            half_margins -= 1
        if static_eval - self.margin * half_margins // 2 < beta:
            return INFINITE
        return (static_eval + beta) // 2

    def probcut_depth(self, beta: Score, depth: int, ply: int) -> int:
        """The depth of a search that foretells this one, or −1 if none is to be trusted.

        It ends on the same side's move, because scores swing between odd and even depths. Near the
        horizon it is 0, and the static evaluation stands in for it.
        """
        if not self.uses(PROBCUT) or self.frames[ply].static_eval == INFINITE:
            return -1
        if not -PROVEN < beta < PROVEN:
            return -1
        return 0 if depth <= 2 else depth // 4 * 2 + depth % 2

    def null_move_depth(self, beta: Score, depth: int, ply: int) -> int:
        """The depth at which to try a pass, or −1 if it is not worth trying."""
        static_eval = self.frames[ply].static_eval
        if (
            not self.uses(NULL_MOVE)
            or static_eval == INFINITE
            or static_eval < beta
            or beta < -PROVEN
        ):
            return -1
        if depth < 2 or self.frames[ply - 1].played == NO_MOVE or not self.rules.may_pass():
            return -1
        return max(0, depth - 4 - depth // 4 - min(2, (static_eval - beta) // (2 * self.margin)))

    def futility_pruning(self, move: Move, index: int, alpha: Score, depth: int, ply: int) -> bool:
        """Near the horizon, skip quiet moves that come late, or from far behind."""
        frame = cython.address(self.frames[ply])
        if not self.uses(FUTILITY) or frame.static_eval == INFINITE or depth > 6:
            return False
        if self.is_ordered_early(index, ply):
            return False
        reduced = max(0, depth - REDUCED[depth][min(index, 63)] // 16)
        is_behind = frame.static_eval + self.margin * (reduced + 1) <= alpha
        if is_behind or self.late_move_pruning(index, depth, ply):
            self.keep_only_checks(index, ply)
            return not self.rules.gives_check(move)
        return self.rules.exchange_loss(move) > depth * depth // 3

    def late_move_pruning(self, index: int, depth: int, ply: int) -> bool:
        searched = 4 + depth * depth
        if self.is_improving(ply):
            searched *= 2
        return index >= searched

    def keep_only_checks(self, index: int, ply: int) -> None:
        """The moves after a futile one are futile too. Dropping them now spares sorting them."""
        frame = cython.address(self.frames[ply])
        count = index + 1
        for other in range(index + 1, frame.move_count):
            if self.rules.gives_check(frame.moves[other]):
                frame.moves[count] = frame.moves[other]
                frame.ranks[count] = frame.ranks[other]
                count += 1
        if count < frame.move_count:
            self.estimates += 1
        frame.move_count = count

    def singular_bar(self, entry: Entry, depth: int, ply: int) -> Score:
        """A little below the score of the table's move, or INFINITE if that is too unsure."""
        if not self.uses(SINGULAR) or not self.margin or depth < 7 or ply >= 2 * self.root_depth:
            return INFINITE
        if entry.move == NO_MOVE or not entry.bound & AT_LEAST or entry.depth < depth - 3:
            return INFINITE
        return (
            entry.score - self.margin * depth // 32 if -PROVEN < entry.score < PROVEN else INFINITE
        )

    def check_extension(self, ply: int) -> int:
        """A check has few answers, so one more ply costs little. An only answer gets one too."""
        if not self.uses(CHECKS) or ply >= 64:
            return 0
        is_only_reply = self.frames[ply].has_one_reply and ply < 2 * self.root_depth
        return is_only_reply or self.rules.is_check()

    def internal_iterative_reduction(self, table_move: Move, depth: int) -> int:
        """Where no earlier pass found a move the order will be poor, so look one ply less far."""
        return self.uses(REDUCTIONS) and self.margin != 0 and depth > 3 and table_move == NO_MOVE

    def late_move_reduction(self, index: int, depth: int, ply: int, is_principal: bool) -> int:
        """In a good order late moves are seldom best, so look less far."""
        first_reduced = 2 if is_principal else 1
        if not self.uses(REDUCTIONS) or depth < 3 or index < first_reduced:
            return 0
        if self.is_ordered_early(index, ply) or (ply == 0 and self.uses(UNREDUCED_ROOT)):
            return 0
        sixteenths = REDUCED[min(depth, 63)][min(index, 63)]
        sixteenths -= 2 * self.history_score(index, ply)
        if is_principal:
            sixteenths -= 14
        if self.is_improving(ply):
            sixteenths -= 8
        return max(0, min(depth - 2, sixteenths // 16))
