from functools import partial

import cython

from plyglass.engine.terms import BAD, TermList, Weights

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, without_lowest
    from plyglass.engine.core import Tally, add, add_at, add_each, mark
    from plyglass.engine.evaluation import WeightedTerms
    from plyglass.games.checkers.diagonals import crowning_row, facing, toward
    from plyglass.games.checkers.rules import CheckersRules

    CONES: list[list[Bits]] = []

ALL_PIECES = 24
FEW_PIECES = 10
CENTRE_SQUARES = 0x00003C3C3C3C0000
EDGES = 0xFF818181818181FF
DOUBLE_CORNERS = 0x4080000000000102  # Squares 1, 5, 28 and 32.
LEFT_WING = 0x0F0F0F0F0F0F0F0F
# For Black, and for White.
HOME_ROWS = [0xFFFFFF, 0xFFFFFF0000000000]
BRIDGES = [0x22, 0x4400000000000000]  # 1 and 3; 30 and 32.
DOG_HOLES = [0x0080000000000000, 0x100]  # 28; 5.

_MEN = ("Men", "Pieces that have not been crowned.")
_KINGS = ("Kings", "Crowned pieces, which can move backwards too.")

CLASSIC = TermList()
CLASSIC_MEN = CLASSIC.define(*_MEN)
CLASSIC_KINGS = CLASSIC.define(*_KINGS)

STRONG = TermList(phases=ALL_PIECES + 1)
_material = partial(STRONG.define, group="Material")
MEN = _material(*_MEN)
KINGS = _material(*_KINGS)
TRADING_DOWN = STRONG.define(
    "Trading down",
    "For the side with more pieces: all pieces gone from the board. Two against one is a far "
    "larger lead than twelve against eleven.",
    group="Exchanges",
    has_place=False,
)
_formation = partial(STRONG.define, group="Formation")
BACK_RANK = _formation("Back rank", "Men still at home, where they keep enemy men from a crown.")
BRIDGE = _formation("Bridge", "The two home men that guard the whole back rank between them.")
CENTRE = _formation("Centre", "Men on the eight central squares reach both wings.")
SUPPORTED = _formation("Backed men", "Men with a friend diagonally behind, who blocks a jump.")
RESERVES = _formation(
    "Men in reserve", "Men on their second and third rows still have safe moves to wait with."
)
DOG_HOLE = _formation("Dog hole", "A man on 5 or 28 behind an enemy man is out of play.", sign=BAD)
LOPSIDED = _formation(
    "Lopsided wings", "How many more men one wing has than the other, which is left weak.", sign=BAD
)
_race = partial(STRONG.define, group="Race to crown")
ADVANCEMENT = _race("Advancement", "Rows gained in the enemy's half, on the way to a crown.")
RUNAWAYS = _race("Runaway men", "Men with no enemy piece between them and a crown.")
_kings = partial(STRONG.define, group="King play")
CENTRAL_KINGS = _kings("Central kings", "A king away from the edge can go four ways.")
TRAPPED_KINGS = _kings("Trapped kings", "Kings on the edge that have no safe step.", sign=BAD)
FIRST_KING = _kings(
    "Only king", "A free king can attack men from behind, while the enemy has none."
)
CLOSING_IN = _kings(
    "Closing in",
    "For the side that is ahead in an ending: the steps from each king to the nearest enemy, "
    "which count against it.",
    sign=BAD,
)
DOUBLE_CORNER = _kings(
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


class Classic(WeightedTerms):
    def __init__(self, board: CheckersRules, weights: Weights) -> None:
        WeightedTerms.__init__(self, weights)
        self.board = board

    def count(self, tally: Tally, side: int) -> None:
        add_each(tally, CLASSIC_MEN, self.board.pieces[side] & ~self.board.kings)
        add_each(tally, CLASSIC_KINGS, self.board.pieces[side] & self.board.kings)


class Strong(Classic):
    def piece_count(self) -> int:
        return popcount(self.board.pieces[0] | self.board.pieces[1])

    def phase(self) -> int:
        return ALL_PIECES - self.piece_count()

    def count(self, tally: Tally, side: int) -> None:
        own, kings = self.board.pieces[side], self.board.kings
        self.count_men(tally, side)
        if own & kings:
            self.count_kings(tally, side)
        lead = popcount(own) - popcount(self.board.pieces[side ^ 1])
        if lead > 0:
            add(tally, TRADING_DOWN, ALL_PIECES - self.piece_count())
        if self.piece_count() <= FEW_PIECES and lead > 0:
            self.count_chase(tally, side)
        if self.piece_count() <= FEW_PIECES and lead < 0:
            add_each(tally, DOUBLE_CORNER, own & kings & DOUBLE_CORNERS)

    def count_men(self, tally: Tally, side: int) -> None:
        own, enemies = self.board.pieces[side], self.board.pieces[side ^ 1]
        men = own & ~self.board.kings
        add_each(tally, MEN, men)
        if enemies & ~self.board.kings:  # Or there is nobody to keep out.
            add_each(tally, BACK_RANK, men & crowning_row(side ^ 1))
            add(tally, BRIDGE, men & BRIDGES[side] == BRIDGES[side])
            mark(tally, BRIDGE, BRIDGES[side])
        add_each(tally, CENTRE, men & CENTRE_SQUARES)
        backed = toward(own, 2 * side) | toward(own, 2 * side + 1)
        add_each(tally, SUPPORTED, men & backed)
        add_each(tally, RESERVES, men & HOME_ROWS[side] & ~crowning_row(side ^ 1))
        add_each(tally, DOG_HOLE, men & DOG_HOLES[side] & toward(enemies, 3 - 3 * side))
        left, right = men & LEFT_WING, men & ~LEFT_WING
        add(
            tally,
            LOPSIDED,
            max(0, max(popcount(left) - popcount(right), popcount(right) - popcount(left)) - 1),
        )
        mark(tally, LOPSIDED, left if popcount(left) > popcount(right) else right)
        while men:
            square = lowest(men)
            men = without_lowest(men)
            add_at(
                tally, ADVANCEMENT, max(0, (7 - square // 8 if side else square // 8) - 3), square
            )
            add_at(tally, RUNAWAYS, not CONES[side][square] & enemies, square)

    def count_kings(self, tally: Tally, side: int) -> None:
        own, enemies, kings = self.board.pieces[side], self.board.pieces[side ^ 1], self.board.kings
        add_each(tally, KINGS, own & kings)
        add_each(tally, CENTRAL_KINGS, own & kings & ~EDGES)
        guarded = free = 0
        for direction in range(4):
            guarded |= toward(facing(enemies, kings, side ^ 1, direction), direction)
        for direction in range(4):
            steps = toward(facing(own, kings, side, direction), direction)
            safe_steps = steps & self.board.empty() & ~guarded
            free |= toward(safe_steps, 3 - direction)
        add_each(tally, TRAPPED_KINGS, own & kings & EDGES & ~free)
        if own & kings & free and not enemies & kings:
            add_at(tally, FIRST_KING, 1, lowest(own & kings & free))

    def count_chase(self, tally: Tally, side: int) -> None:
        kings = self.board.pieces[side] & self.board.kings
        reached = self.board.pieces[side ^ 1]
        # Spread out from the enemy a step at a time; each king not yet reached is one step more.
        while reached and kings & ~reached:
            add_each(tally, CLOSING_IN, kings & ~reached)
            reached |= (
                toward(reached, 0) | toward(reached, 1) | toward(reached, 2) | toward(reached, 3)
            )
