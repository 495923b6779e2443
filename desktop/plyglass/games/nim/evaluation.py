import cython

from plyglass.engine.terms import TermList, Weights

if not cython.compiled:
    from plyglass.engine.core import Tally, add
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.nim.rules import NimRules

CLASSIC = TermList()
STRONG = TermList()
WINNING_HEAPS = STRONG.define(
    "Nim-sum rule",
    "1 for the side that wins with best play. The mover loses when the heap sizes, combined by "
    "xor, give 0. If the last stick loses, that turns round once no heap is larger than one.",
    has_place=False,
)


class Classic(WeightedTerms):
    """No terms: every unfinished game is worth 0, so only looking ahead helps."""

    def __init__(self, board: NimRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board


class Strong(Classic):
    """Bouton's rule, which knows the winner without any search."""

    def count(self, tally: Tally, side: int) -> None:
        if self.mover_wins() == (side == self.board.side):
            add(tally, WINNING_HEAPS, 1)

    def mover_wins(self) -> bool:
        nim_sum = largest = 0
        for heap in range(self.board.heap_count):
            # Any take can be answered so that max_take + 1 sticks go, so only the rest counts.
            size = self.board.heaps[heap] % (self.board.max_take + 1)
            nim_sum ^= size
            largest = max(largest, size)
        if self.board.misere and largest <= 1:
            return nim_sum == 0
        return nim_sum != 0
