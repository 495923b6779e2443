cimport cython
from plyglass.engine.bits cimport Bits, popcount
from plyglass.engine.core cimport FIRST, Tally, add
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.connect4.rules cimport BOARD, BOTTOM, ConnectFourRules, fours
from plyglass.games.connect4.steps cimport ACROSS, FALLING, RISING, UP

cdef int OPEN_LINES, ONES, TWOS, THREES, CENTRE, GOOD_THREATS, OTHER_THREATS, STACKED_THREATS
cdef int STEPS[4]
cdef Bits CENTRE_COLUMN, ODD_ROWS


cdef class Classic(WeightedTerms):
    cdef ConnectFourRules board

    cdef Bits open_lines(self, int side, int step) noexcept nogil


cdef class Strong(Classic):
    cdef void count_lines(self, Tally *tally, int side, int step) noexcept nogil
    cdef void count_threats(self, Tally *tally, int side) noexcept nogil
