cimport cython
from plyglass.engine.bits cimport Bits, popcount
from plyglass.engine.core cimport FIRST, Score, Tally, add, add_each, mark
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.connect4.rules cimport ConnectFourRules
from plyglass.games.connect4.steps cimport ACROSS, BOARD, BOTTOM, FALLING, ODD_ROWS, RISING, UP, fours

cdef int OPEN_LINES, ONES, TWOS, THREES, CENTRE, GOOD_THREATS, OTHER_THREATS, PROSPECTS
cdef int WAITING_GAME
cdef int STEPS[4]
cdef Bits CENTRE_COLUMN

cdef Bits cells_of(Bits starts, int step) noexcept nogil
cdef void add_lines(Tally *tally, int term, Bits starts, int step) noexcept nogil
cdef int count_fours(Bits cells) noexcept nogil
cdef bint red_outwaits(Bits red, Bits yellow) noexcept nogil


cdef class Classic(WeightedTerms):
    cdef ConnectFourRules board


cdef class Strong(WeightedTerms):
    cdef ConnectFourRules board

    @cython.locals(prospects=Bits)
    cdef void count(self, Tally *tally, int side) noexcept nogil
    cdef inline Bits count_lines(self, Tally *tally, int side, int step) noexcept nogil
    cdef inline Bits distant(self) noexcept nogil
    cdef inline Bits live_threats(self, int side) noexcept nogil
