import cython

from plyglass.engine.terms import TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, popcount
    from plyglass.engine.core import Tally, add
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.konane.jumps import back, landings
    from plyglass.games.konane.rules import KonaneRules

_JUMPS = ("Moves available", "Jumps that could be played now. Each stopping point counts as one.")

CLASSIC = TermList()
JUMPS = CLASSIC.define(*_JUMPS)

STRONG = TermList()
STRONG_JUMPS = STRONG.define(*_JUMPS)
MOVABLE = STRONG.define(
    "Movable stones", "Stones that have a jump. Several jumps by one stone yield only one turn."
)
RESERVE = STRONG.define(
    "Moves in reserve",
    "Stones that can jump an enemy stone which has no jump itself, while being safe from capture. "
    "Such a move can be saved for later, and the last move wins.",
)
STONES = STRONG.define("Stones", "Stones on the board.")


class Classic(WeightedTerms):
    def __init__(self, board: KonaneRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def count(self, tally: Tally, side: int) -> None:
        add(tally, JUMPS, self.board.count_jumps(side))


class Strong(Classic):
    def count(self, tally: Tally, side: int) -> None:
        add(tally, STRONG_JUMPS, self.board.count_jumps(side))
        add(tally, MOVABLE, popcount(self.board.jumpers(side)))
        add(tally, RESERVE, popcount(self.reserve(side)))
        add(tally, STONES, popcount(self.board.stones[side]))

    def reserve(self, side: int) -> Bits:
        own, enemies = self.board.stones[side], self.board.stones[side ^ 1]
        empty = self.board.empty()
        safe, stuck = own, enemies
        for direction in range(4):
            victims = back(landings(enemies, own, empty, direction), direction)
            safe &= ~victims
            stuck &= ~back(victims, direction)
        stones = 0
        for direction in range(4):
            stones |= back(back(landings(safe, stuck, empty, direction), direction), direction)
        return stones
