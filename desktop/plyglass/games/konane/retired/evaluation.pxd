cimport cython
from plyglass.engine.bits cimport Bits, bit, popcount
from plyglass.engine.core cimport Tally, add
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.konane.jumps cimport back, landings, leapers
from plyglass.games.konane.rules cimport KonaneRules

cdef int STRONG_JUMPS, MOVABLE, RESERVE, STONES, SAFE, EXPOSED, EDGE, CORNERS, WAITING
cdef int LAST_JUMPERS, INITIATIVE, THE_MOVE, LAST_PHASE


cdef class Strong(WeightedTerms):
    cdef KonaneRules board
    cdef Bits rim, corners

    @cython.locals(exposed=Bits)
    cdef void count(self, Tally *tally, int side) noexcept nogil
