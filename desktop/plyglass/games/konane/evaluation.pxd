cimport cython
from plyglass.engine.bits cimport Bits, bit, popcount
from plyglass.engine.core cimport Tally, add, add_each, mark
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.konane.jumps cimport back, landings, leapers
from plyglass.games.konane.rules cimport KonaneRules

cdef int JUMPS, RESERVE, SAFE, CONTESTED, EXTRA, FOLLOW_UPS, SHORT, TO_MOVE, INITIATIVE
cdef int EDGE, CORNERS, TARGETS, INNER, LAST_PHASE
cdef Bits FIRST_COLUMN


cdef class Classic(WeightedTerms):
    cdef KonaneRules board


cdef class Strong(Classic):
    cdef Bits rim, corners

    cdef inline Bits last_column(self, int direction) noexcept nogil
    @cython.locals(exposed=Bits, lands=Bits, inner=Bits)
    cdef void count(self, Tally *tally, int side) noexcept nogil
