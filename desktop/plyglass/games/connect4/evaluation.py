import cython

from plyglass.engine.terms import TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, popcount
    from plyglass.engine.core import FIRST, Score, Tally, add, add_each, mark
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.connect4.rules import ConnectFourRules
    from plyglass.games.connect4.steps import (
        ACROSS,
        BOARD,
        BOTTOM,
        FALLING,
        ODD_ROWS,
        RISING,
        UP,
        fours,
    )

STEPS = [UP, ACROSS, RISING, FALLING]
CENTRE_COLUMN = 0b111111 << 3 * ACROSS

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
PROSPECTS = STRONG.define(
    "Prospects",
    "Empty cells on this side's own rows that share an open line with two of its discs, and so "
    "could become well-placed threats.",
)
WAITING_GAME = STRONG.define(
    "Waiting game",
    "1 for the side that would win if both only filled up the board from here: Red with an odd "
    "threat to spare, or else Yellow with an even one.",
)


def red_outwaits(red: Bits, yellow: Bits) -> bool:
    """Red needs more odd threats than Yellow has to itself."""
    return popcount(red & ODD_ROWS) > popcount(yellow & ODD_ROWS & ~red)


def add_lines(tally: Tally, term: int, starts: Bits, step: int) -> None:
    """Lines of four, given by their first cells."""
    add(tally, term, popcount(starts))
    if tally.counts:
        mark(tally, term, cells_of(starts, step))


def count_fours(cells: Bits) -> int:
    straight = popcount(fours(cells, UP)) + popcount(fours(cells, ACROSS))
    return straight + popcount(fours(cells, RISING)) + popcount(fours(cells, FALLING))


def cells_of(starts: Bits, step: int) -> Bits:
    return starts | starts << step | starts << 2 * step | starts << 3 * step


class Classic(WeightedTerms):
    def __init__(self, board: ConnectFourRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def count(self, tally: Tally, side: int) -> None:
        available = BOARD ^ self.board.discs[side ^ 1]
        for direction in range(4):
            add_lines(tally, OPEN_LINES, fours(available, STEPS[direction]), STEPS[direction])

    def score(self) -> Score:
        """The sum that `count` leads to, without the tallies that would slow it down."""
        red, yellow = self.board.discs[0], self.board.discs[1]
        return self.weights[OPEN_LINES] * (count_fours(BOARD ^ yellow) - count_fours(BOARD ^ red))


class Strong(WeightedTerms):
    def __init__(self, board: ConnectFourRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def count(self, tally: Tally, side: int) -> None:
        prospects = 0
        for direction in range(4):
            cells = self.count_lines(tally, side, STEPS[direction])
            prospects |= 0 if STEPS[direction] == UP else cells
        own_rows = ODD_ROWS if side == FIRST else ~ODD_ROWS
        add_each(tally, PROSPECTS, prospects & own_rows & self.distant())
        add_each(tally, CENTRE, self.board.discs[side] & CENTRE_COLUMN)
        own, other = self.live_threats(side), self.live_threats(side ^ 1)
        add_each(tally, GOOD_THREATS, own & own_rows)
        add_each(tally, OTHER_THREATS, own & ~own_rows)
        mark(tally, WAITING_GAME, own)
        if side == FIRST:
            add(tally, WAITING_GAME, red_outwaits(own, other))
        elif not red_outwaits(other, own):
            spare_odd = popcount(own & ODD_ROWS) - popcount(other & ODD_ROWS)
            add(tally, WAITING_GAME, own & own_rows != 0 or spare_odd >= 2)

    def count_lines(self, tally: Tally, side: int, step: int) -> Bits:
        """Count the open lines by their discs, and return the cells of those that have two.

        The four cells of every line are added at once, in binary, with a bitboard for each digit.
        """
        a = self.board.discs[side]
        b, c, d = a >> step, a >> 2 * step, a >> 3 * step
        units = a ^ b ^ c ^ d
        twos = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d))
        lines = fours(BOARD ^ self.board.discs[side ^ 1], step)
        pairs = lines & twos & ~units
        add_lines(tally, ONES, lines & units & ~twos, step)
        add_lines(tally, TWOS, pairs, step)
        add_lines(tally, THREES, lines & twos & units, step)
        return cells_of(pairs, step)

    def distant(self) -> Bits:
        """The empty cells that cannot be played yet."""
        return self.board.empty() & ~self.board.playable()

    def live_threats(self, side: int) -> Bits:
        """Threats that play could reach: none lies an odd number of cells above an enemy's."""
        enemy = self.board.threats(side ^ 1) & self.distant()
        # The mask drops what the longer shift carries into the next column.
        shadow = enemy << UP | (enemy << 3 * UP & ~(BOTTOM * 0b11))
        return self.board.threats(side) & self.distant() & ~shadow
