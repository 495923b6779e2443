cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, without_lowest
from plyglass.engine.core cimport Tally, add
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.checkers.diagonals cimport crowning_row, facing, toward
from plyglass.games.checkers.rules cimport CheckersRules

cdef int MEN, KINGS, BACK_RANK, CENTRE, ADVANCEMENT, MOBILITY
cdef int RUNAWAYS, TRAPPED_KINGS, TRADING_DOWN, CLOSING_IN, DOUBLE_CORNER
cdef int ALL_PIECES, FEW_PIECES
cdef Bits CENTRE_SQUARES, EDGES, DOUBLE_CORNERS
cdef Bits CONES[2][64]

@cython.locals(side=int, forward=int, square=int, other=int)
cdef void _fill_cones()


cdef class Strong(WeightedTerms):
    cdef CheckersRules board
    cdef int piece_count(self) noexcept nogil
    cdef void count_men(self, Tally *tally, int side) noexcept nogil
    @cython.locals(guarded=Bits, free=Bits)
    cdef void count_moves(self, Tally *tally, int side) noexcept nogil
    cdef void count_chase(self, Tally *tally, int side) noexcept nogil
