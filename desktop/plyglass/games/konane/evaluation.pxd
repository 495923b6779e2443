cimport cython
from plyglass.engine.bits cimport Bits, popcount
from plyglass.engine.core cimport Tally, add
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.konane.jumps cimport back, landings
from plyglass.games.konane.rules cimport KonaneRules

cdef int JUMPS, STRONG_JUMPS, MOVABLE, RESERVE, STONES


cdef class Classic(WeightedTerms):
    cdef KonaneRules board


cdef class Strong(Classic):
    @cython.locals(stones=Bits)
    cdef Bits reserve(self, int side) noexcept nogil
