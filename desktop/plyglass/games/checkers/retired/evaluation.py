import cython

from plyglass.engine.terms import EITHER, TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, without_lowest
    from plyglass.engine.core import Tally, add
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.checkers.diagonals import crowning_row, facing, toward
    from plyglass.games.checkers.rules import CheckersRules

    CONES: list[list[Bits]] = []

ALL_PIECES = 24
FEW_PIECES = 10
CENTRE_SQUARES = 0x00003C3C3C3C0000
EDGES = 0xFF818181818181FF
DOUBLE_CORNERS = 0x4080000000000102  # Squares 1, 5, 28 and 32.

_MEN = ("Men", "Pieces that have not been crowned.")
_KINGS = ("Kings", "Crowned pieces, which can move backwards too.")

STRONG = TermList(phases=ALL_PIECES + 1, sign=EITHER, has_cells=False)
MEN = STRONG.define(*_MEN)
KINGS = STRONG.define(*_KINGS)
BACK_RANK = STRONG.define("Back rank", "Men still at home, where they keep enemy men from a crown.")
CENTRE = STRONG.define("Centre", "Pieces on the eight central squares.")
ADVANCEMENT = STRONG.define(
    "Advancement",
    "Rows that the men have advanced: a small risk on a full board, and a gain on an empty one.",
)
MOBILITY = STRONG.define("Mobility", "Steps to squares that no enemy piece could step to.")
RUNAWAYS = STRONG.define("Runaway men", "Men with no enemy piece between them and a crown.")
TRAPPED_KINGS = STRONG.define("Trapped kings", "Kings on the edge that have no safe step.")
TRADING_DOWN = STRONG.define(
    "Trading down",
    "For the side with more pieces: all pieces gone from the board. Two against one is a far "
    "larger lead than twelve against eleven.",
)
CLOSING_IN = STRONG.define(
    "Closing in",
    "For the side that is ahead in an ending: the steps from each king to the nearest enemy, "
    "which count against it.",
)
DOUBLE_CORNER = STRONG.define(
    "Double corner",
    "For the side that is behind in an ending: kings in a double corner, the best refuge.",
)


def _fill_cones() -> None:
    """For a man on each square, the squares from which an enemy could still meet it."""
    for side, forward in enumerate((1, -1)):
        for square in range(64):
            for other in range(64):
                rows = forward * (other // 8 - square // 8)
                if rows > 0 and abs(other % 8 - square % 8) <= rows + 2:
                    CONES[side][square] |= bit(other)


_fill_cones()


class Strong(WeightedTerms):
    def __init__(self, board: CheckersRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def piece_count(self) -> int:
        return popcount(self.board.pieces[0] | self.board.pieces[1])

    def phase(self) -> int:
        return ALL_PIECES - self.piece_count()

    def count(self, tally: Tally, side: int) -> None:
        own = self.board.pieces[side]
        add(tally, KINGS, popcount(own & self.board.kings))
        add(tally, CENTRE, popcount(own & CENTRE_SQUARES))
        self.count_men(tally, side)
        self.count_moves(tally, side)
        lead = popcount(own) - popcount(self.board.pieces[side ^ 1])
        if lead > 0:
            add(tally, TRADING_DOWN, ALL_PIECES - self.piece_count())
        if self.piece_count() <= FEW_PIECES and lead > 0:
            self.count_chase(tally, side)
        if self.piece_count() <= FEW_PIECES and lead < 0:
            add(tally, DOUBLE_CORNER, popcount(own & self.board.kings & DOUBLE_CORNERS))

    def count_men(self, tally: Tally, side: int) -> None:
        men = self.board.pieces[side] & ~self.board.kings
        add(tally, MEN, popcount(men))
        add(tally, BACK_RANK, popcount(men & crowning_row(side ^ 1)))
        while men:
            square = lowest(men)
            men = without_lowest(men)
            add(tally, ADVANCEMENT, 7 - square // 8 if side else square // 8)
            if not CONES[side][square] & self.board.pieces[side ^ 1]:
                add(tally, RUNAWAYS, 1)

    def count_moves(self, tally: Tally, side: int) -> None:
        own, enemies, kings = self.board.pieces[side], self.board.pieces[side ^ 1], self.board.kings
        guarded = free = 0
        for direction in range(4):
            guarded |= toward(facing(enemies, kings, side ^ 1, direction), direction)
        for direction in range(4):
            steps = toward(facing(own, kings, side, direction), direction)
            safe_steps = steps & self.board.empty() & ~guarded
            add(tally, MOBILITY, popcount(safe_steps))
            free |= toward(safe_steps, 3 - direction)
        add(tally, TRAPPED_KINGS, popcount(own & kings & EDGES & ~free))

    def count_chase(self, tally: Tally, side: int) -> None:
        kings = self.board.pieces[side] & self.board.kings
        reached = self.board.pieces[side ^ 1]
        # Spread out from the enemy a step at a time; each king not yet reached is one step more.
        while reached and kings & ~reached:
            add(tally, CLOSING_IN, popcount(kings & ~reached))
            reached |= (
                toward(reached, 0) | toward(reached, 1) | toward(reached, 2) | toward(reached, 3)
            )
