import cython

from plyglass.engine.terms import TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, popcount
    from plyglass.engine.core import FIRST, Tally, add
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.connect4.rules import BOARD, BOTTOM, ConnectFourRules, fours
    from plyglass.games.connect4.steps import ACROSS, FALLING, RISING, UP

STEPS = [UP, ACROSS, RISING, FALLING]
CENTRE_COLUMN = 0b111111 << 3 * ACROSS
ODD_ROWS = BOTTOM * 0b010101

CLASSIC = TermList()
OPEN_LINES = CLASSIC.define(
    "Open lines", "Of the 69 lines of four cells, those that hold no enemy disc."
)

STRONG = TermList()
ONES = STRONG.define("Lines with one", "Lines of four cells with one own disc and no enemy's.")
TWOS = STRONG.define("Lines with two", "Lines of four cells with two own discs and no enemy's.")
THREES = STRONG.define("Lines with three", "Lines of four cells that lack only one disc.")
CENTRE = STRONG.define("Centre column", "Discs in the middle column, which most lines cross.")
GOOD_THREATS = STRONG.define(
    "Well-placed threats",
    "Winning cells that cannot be played yet, on the rows that fall to this side as the board "
    "fills: odd rows for Red, even rows for Yellow.",
)
OTHER_THREATS = STRONG.define(
    "Other threats", "Winning cells that cannot be played yet, on the rows that suit the opponent."
)
STACKED_THREATS = STRONG.define(
    "Stacked threats", "Two winning cells, one on the other: blocking the lower opens the upper."
)


class Classic(WeightedTerms):
    def __init__(self, board: ConnectFourRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def open_lines(self, side: int, step: int) -> Bits:
        return fours(BOARD ^ self.board.discs[side ^ 1], step)

    def count(self, tally: Tally, side: int) -> None:
        for direction in range(4):
            add(tally, OPEN_LINES, popcount(self.open_lines(side, STEPS[direction])))


class Strong(Classic):
    def count(self, tally: Tally, side: int) -> None:
        for direction in range(4):
            self.count_lines(tally, side, STEPS[direction])
        add(tally, CENTRE, popcount(self.board.discs[side] & CENTRE_COLUMN))
        self.count_threats(tally, side)

    def count_lines(self, tally: Tally, side: int, step: int) -> None:
        """Add up the four cells of every line at once, in binary, one bitboard for each digit."""
        a = self.board.discs[side]
        b, c, d = a >> step, a >> 2 * step, a >> 3 * step
        units = a ^ b ^ c ^ d
        twos = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d))
        lines = self.open_lines(side, step)
        add(tally, ONES, popcount(lines & units & ~twos))
        add(tally, TWOS, popcount(lines & twos & ~units))
        add(tally, THREES, popcount(lines & twos & units))

    def count_threats(self, tally: Tally, side: int) -> None:
        threats = self.board.threats(side)
        # A threat right above the opponent's is never reached.
        waiting = threats & ~self.board.playable() & ~(self.board.threats(side ^ 1) << UP)
        own_rows = ODD_ROWS if side == FIRST else ~ODD_ROWS
        add(tally, GOOD_THREATS, popcount(waiting & own_rows))
        add(tally, OTHER_THREATS, popcount(waiting & ~own_rows))
        add(tally, STACKED_THREATS, popcount(threats & threats >> UP))
