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
        PROVEN,
        REDUCTIONS,
        Move,
        Score,
    )
    from plyglass.engine.horizon import Horizon

    REDUCED: list[list[int]] = []  # In sixteenths of a ply, by depth and by place in the order.


def _fill_reductions() -> None:
    for depth in range(1, 64):
        for index in range(1, 64):
            REDUCED[depth][index] = int(12 + 7 * log(depth) * log(index + 1))


_fill_reductions()


class Selective(Horizon):
    if not cython.compiled:
        skills: int  # The guesses that this pass makes, one bit each.
        margin: Score  # What a quiet ply may well gain.

    def uses(self, skill: int) -> bool:
        return self.skills & skill != 0

    def is_improving(self, ply: int) -> bool:
        """Whether the mover looks better off than on its last turn."""
        return ply >= 2 and self.frames[ply - 2].glance < self.frames[ply].glance < INFINITE

    def is_far_ahead(self, beta: Score, depth: int, ply: int) -> bool:
        """Reverse futility: the opponent will hardly make this up in the depth that is left."""
        glance = self.frames[ply].glance
        if not self.uses(FUTILITY) or glance == INFINITE or depth > 7 or beta < -PROVEN:
            return False
        return glance - self.margin * (2 * depth - self.is_improving(ply)) // 2 >= beta

    def null_move_depth(self, beta: Score, depth: int, ply: int) -> int:
        """Null move: if passing would still be good enough, a real move surely is.

        Gives the depth at which to test that, or −1 if it is not worth testing.
        """
        glance = self.frames[ply].glance
        if not self.uses(NULL_MOVE) or glance == INFINITE or glance < beta or beta < -PROVEN:
            return -1
        if depth < 2 or self.frames[ply - 1].played == NO_MOVE or not self.rules.may_pass():
            return -1
        return max(0, depth - 4 - depth // 4 - min(2, (glance - beta) // (2 * self.margin)))

    def is_futile(self, move: Move, index: int, alpha: Score, depth: int, ply: int) -> bool:
        """Futility: near the horizon, skip quiet moves that come late, or from far behind."""
        frame = cython.address(self.frames[ply])
        if not self.uses(FUTILITY) or frame.glance == INFINITE or depth > 6:
            return False
        if self.is_promising(index, ply):
            return False
        is_late = index >= (4 + depth * depth) * (2 + 2 * self.is_improving(ply)) // 3
        if is_late or frame.glance + self.margin * (depth + 1) <= alpha:
            return not self.rules.gives_check(move)
        return self.rules.exchange_loss(move) > depth * depth // 3

    def extension(self, ply: int) -> int:
        """Check extension: a check has few answers, so looking one ply further costs little."""
        return self.uses(CHECKS) and self.rules.is_check() and ply < 64

    def reduction(self, index: int, depth: int, ply: int, is_principal: bool) -> int:
        """Late-move reductions: in a good order late moves are seldom best, so look less far."""
        if not self.uses(REDUCTIONS) or depth < 3 or index < 1 + is_principal:
            return 0
        if self.is_promising(index, ply):
            return 0
        sixteenths = REDUCED[min(depth, 63)][min(index, 63)]
        sixteenths -= 14 * is_principal + 8 * self.is_improving(ply) + self.merit(index, ply)
        return max(0, min(depth - 2, sixteenths // 16))
