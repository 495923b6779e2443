cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, without_lowest
from plyglass.engine.core cimport Tally, add, add_at, add_each, mark
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.checkers.diagonals cimport crowning_row, facing, toward
from plyglass.games.checkers.rules cimport CheckersRules

cdef int CLASSIC_MEN, CLASSIC_KINGS, MEN, KINGS, BACK_RANK, CENTRE, ADVANCEMENT
cdef int RUNAWAYS, TRAPPED_KINGS, TRADING_DOWN, CLOSING_IN, DOUBLE_CORNER
cdef int BRIDGE, SUPPORTED, RESERVES, DOG_HOLE, LOPSIDED, CENTRAL_KINGS, FIRST_KING
cdef int ALL_PIECES, FEW_PIECES
cdef Bits CENTRE_SQUARES, EDGES, DOUBLE_CORNERS, LEFT_WING
cdef Bits HOME_ROWS[2]
cdef Bits BRIDGES[2]
cdef Bits DOG_HOLES[2]
cdef Bits CONES[2][64]

@cython.locals(side=int, forward=int, square=int, other=int)
cdef void _fill_cones()


cdef class Classic(WeightedTerms):
    cdef CheckersRules board


cdef class Strong(Classic):
    cdef int piece_count(self) noexcept nogil
    cdef void count_men(self, Tally *tally, int side) noexcept nogil
    @cython.locals(guarded=Bits, free=Bits)
    cdef void count_kings(self, Tally *tally, int side) noexcept nogil
    cdef void count_chase(self, Tally *tally, int side) noexcept nogil
