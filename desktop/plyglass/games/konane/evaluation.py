from functools import partial

import cython

from plyglass.engine.terms import BAD, TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, popcount
    from plyglass.engine.core import Tally, add, add_each, mark
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.konane.jumps import back, landings, leapers
    from plyglass.games.konane.rules import KonaneRules

_JUMPS = ("Moves available", "Jumps that could be played now. Each stopping point counts as one.")

CLASSIC = TermList()
JUMPS = CLASSIC.define(*_JUMPS)

LAST_PHASE = 16
FIRST_COLUMN = 0x0101010101010101

STRONG = TermList(phases=LAST_PHASE + 1)
_moves = partial(STRONG.define, group="Moves")
RESERVE = _moves(
    "Moves in reserve",
    "Stones with a jump that the opponent cannot spoil: they cannot be captured, and their "
    "victim cannot leave. The rest of their worth stands under Targets.",
)
SAFE = _moves(
    "Safe jumpers", "Stones with a jump that cannot be captured, though their victim can leave."
)
CONTESTED = _moves("Contested jumpers", "Stones with a jump that could be captured first.")
EXTRA = _moves("Extra jumps", "Second ways to jump, and longer jumps, which leave a choice.")
FOLLOW_UPS = _moves("Follow-up jumps", "Landing cells from which the stone could jump again.")
SHORT = _moves(
    "Running out",
    "How many movable stones are lacking to make four: whoever has none loses.",
    sign=BAD,
)
TO_MOVE = _moves(
    "Must move first", "The side to move uses up one of its moves first.", sign=BAD, has_place=False
)
INITIATIVE = _moves(
    "First strike",
    "For the side to move: it can jump a stone that has a jump, and so take a move away.",
)
_stones = partial(STRONG.define, group="Stones")
EDGE = _stones("Edge stones", "Stones on the rim can be jumped only along it.")
CORNERS = _stones("Corner stones", "Stones in a corner can never be captured.")
TARGETS = _stones(
    "Targets", "Stones with no jump that the opponent can jump, and so give it a move.", sign=BAD
)
INNER = _stones(
    "Inner stones",
    "Stones next to an enemy stone on the rim can never jump it, but it can jump them.",
    sign=BAD,
)


class Classic(WeightedTerms):
    def __init__(self, board: KonaneRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def count(self, tally: Tally, side: int) -> None:
        add(tally, JUMPS, self.board.count_jumps(side))
        if tally.counts:
            mark(tally, JUMPS, self.board.jumpers(side))


class Strong(Classic):
    def __init__(self, board: KonaneRules, weights: Weights) -> None:
        Classic.__init__(self, board, weights)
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
        exposed = lands = 0
        for direction in range(4):
            exposed |= back(landings(enemies, own, empty, direction), direction)
            lands |= landings(own, enemies, empty, direction)
        movable, rivals = self.board.jumpers(side), self.board.jumpers(side ^ 1)
        reserve = leapers(own & ~exposed, enemies & ~rivals, empty)
        add_each(tally, RESERVE, reserve)
        add_each(tally, SAFE, movable & ~exposed & ~reserve)
        add_each(tally, CONTESTED, movable & exposed)
        add(tally, EXTRA, self.board.count_jumps(side) - popcount(movable))
        mark(tally, EXTRA, lands)
        add_each(tally, FOLLOW_UPS, leapers(lands, enemies, empty))
        add(tally, SHORT, max(0, 4 - popcount(movable)))
        mark(tally, SHORT, movable)
        add_each(tally, EDGE, own & self.rim & ~self.corners)
        add_each(tally, CORNERS, own & self.corners)
        add_each(tally, TARGETS, exposed & ~movable)
        inner = 0
        for direction in range(4):
            inner |= back(enemies & self.rim & ~self.last_column(direction), direction)
        add_each(tally, INNER, own & inner & ~self.rim)
        if side == self.board.side:
            add(tally, TO_MOVE, 1)
            strikers = leapers(own, rivals, empty)
            add(tally, INITIATIVE, strikers != 0)
            mark(tally, INITIATIVE, strikers)

    def last_column(self, direction: int) -> Bits:
        """The cells from which a step back would wrap round to another row."""
        return FIRST_COLUMN << 7 if direction == 1 else FIRST_COLUMN if direction == 2 else 0
