cimport cython
from plyglass.engine.core cimport FIRST, INFINITE, MAX_TERMS, PROVEN, RAISED, SECOND, UNIT, WIN, Score, Tally
from plyglass.engine.system cimport allocate, release


cdef class Evaluation:
    cdef bint is_slow
    cdef public double scale

    cdef Score score(self) except? RAISED nogil


cdef class WeightedTerms(Evaluation):
    cdef Score *weights
    cdef int term_count
    cdef tuple terms

    cdef int phase(self) noexcept nogil
    cdef void count(self, Tally *tally, int side) noexcept nogil
    cdef Score side_total(self, int side, int phase, int *counts) noexcept nogil
