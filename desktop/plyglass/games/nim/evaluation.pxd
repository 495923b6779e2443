cimport cython
from plyglass.engine.core cimport Tally, add
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.nim.rules cimport NimRules

cdef int WINNING_HEAPS


cdef class Classic(WeightedTerms):
    cdef NimRules board


cdef class Strong(Classic):
    cdef bint mover_wins(self) noexcept nogil
