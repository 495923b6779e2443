import cython

from plyglass.engine.terms import EITHER, TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import bit, popcount
    from plyglass.engine.core import Tally, add
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.konane.jumps import back, landings, leapers
    from plyglass.games.konane.rules import KonaneRules

_JUMPS = ("Moves available", "Jumps that could be played now. Each stopping point counts as one.")

LAST_PHASE = 16

STRONG = TermList(phases=LAST_PHASE + 1, sign=EITHER, has_cells=False)
STRONG_JUMPS = STRONG.define(*_JUMPS)
MOVABLE = STRONG.define("Movable stones", "Stones that have a jump, however many.")
RESERVE = STRONG.define(
    "Moves in reserve",
    "Safe jumpers whose victim has no jump itself. They also count as safe and as movable, so "
    "this weight only corrects those.",
)
STONES = STRONG.define("Stones", "Stones on the board.")
SAFE = STRONG.define("Safe jumpers", "Stones that have a jump and cannot be captured now.")
EXPOSED = STRONG.define("Exposed stones", "Stones that the opponent could capture now.")
EDGE = STRONG.define("Edge stones", "Stones on the rim, which can be jumped only along it.")
CORNERS = STRONG.define("Corner stones", "Stones in a corner, which can never be captured.")
WAITING = STRONG.define(
    "Waiting stones", "Stones without a jump that would have one if a friend left the landing cell."
)
LAST_JUMPERS = STRONG.define("Last jumpers", "Movable stones, counted only up to three.")
INITIATIVE = STRONG.define(
    "First strike", "Stones of the side to move that have a jump but could be captured in turn."
)
THE_MOVE = STRONG.define("The move", "It is this side's turn.")


class Strong(WeightedTerms):
    def __init__(self, board: KonaneRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board
        last = self.board.size - 1
        self.corners = bit(0) | bit(last) | bit(8 * last) | bit(9 * last)
        self.rim = 0
        for at in range(last + 1):
            self.rim |= bit(at) | bit(8 * last + at) | bit(8 * at) | bit(8 * at + last)

    def phase(self) -> int:
        """A game seldom lasts until three quarters of the cells are empty."""
        cells = self.board.size * self.board.size
        return min(LAST_PHASE, 4 * LAST_PHASE * popcount(self.board.empty()) // (3 * cells))

    def count(self, tally: Tally, side: int) -> None:
        own, enemies = self.board.stones[side], self.board.stones[side ^ 1]
        empty = self.board.empty()
        exposed, stuck = 0, enemies
        for direction in range(4):
            victims = back(landings(enemies, own, empty, direction), direction)
            exposed |= victims
            stuck &= ~back(victims, direction)
        movable = self.board.jumpers(side)
        add(tally, STRONG_JUMPS, self.board.count_jumps(side))
        add(tally, MOVABLE, popcount(movable))
        add(tally, RESERVE, popcount(leapers(own & ~exposed, stuck, empty)))
        add(tally, STONES, popcount(own))
        add(tally, SAFE, popcount(movable & ~exposed))
        add(tally, EXPOSED, popcount(exposed))
        add(tally, EDGE, popcount(own & self.rim))
        add(tally, CORNERS, popcount(own & self.corners))
        add(tally, WAITING, popcount(leapers(own & ~movable, enemies, own)))
        add(tally, LAST_JUMPERS, min(3, popcount(movable)))
        if side == self.board.side:
            add(tally, INITIATIVE, popcount(movable & exposed))
            add(tally, THE_MOVE, 1)
