cimport cython
from plyglass.engine.bits cimport Bits, lowest, popcount, without_lowest
from plyglass.engine.core cimport Tally, add, add_at, add_each, mark
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.checkers.diagonals cimport crowning_row, facing, toward
from plyglass.games.checkers.rules cimport CheckersRules

# The terms' numbers, which terms.py hands out.
cdef int BACK_RANK, BREAKTHROUGH, BRIDGE, CENTRAL_KINGS, CLASSIC_KINGS, CLASSIC_MEN, CLOSING_IN
cdef int CRAMP, DOG_HOLE, DOUBLE_CORNER, FIRST_KING, FREE_PIECES, HUNTED, KINGS, LOPSIDED, MEN
cdef int PLACES, PRESSURE, SINGLE_CORNER, STRANDED, SUPPORTED, THREATS, TRADING_DOWN
cdef int TRAPPED_KINGS
cdef int ALL_PIECES, FEW_PIECES
cdef Bits EDGES, DOUBLE_CORNERS, SIDE_POSTS, ON_THE_SIDE, LEFT_WING
cdef Bits FAR_HALVES[2]
cdef Bits SINGLE_CORNERS[2]
cdef Bits BRIDGES[2]
cdef Bits DOG_HOLES[2]

cdef Bits ahead(Bits squares, int side) noexcept nogil
cpdef int table_entry(int square, int side) noexcept nogil


cdef class Classic(WeightedTerms):
    cdef CheckersRules board


cdef class Strong(Classic):
    cdef inline int piece_count(self) noexcept nogil
    cdef inline Bits reach(self, int side, int direction) noexcept nogil
    cdef inline Bits under_fire(self, int side, int direction) noexcept nogil
    @cython.locals(free=Bits, threatened=Bits, direction=int)
    cdef inline Bits count_mobility(self, Tally *tally, int side) noexcept nogil
    cdef inline void count_formation(self, Tally *tally, int side) noexcept nogil
    @cython.locals(direction=int, _=int)
    cdef inline void count_race(self, Tally *tally, int side) noexcept nogil
    cdef inline void count_kings(self, Tally *tally, int side, Bits free) noexcept nogil
    cdef inline void count_chase(self, Tally *tally, int side) noexcept nogil
