cimport cython
from plyglass.engine.core cimport CELL_WORDS, FIRST, INFINITE, PROVEN, RAISED, SECOND, UNIT, WIN, Score, Tally
from plyglass.engine.bits cimport Bits, lowest, without_lowest


cdef class Evaluation:
    cdef bint is_slow
    cdef public double scale

    cdef Score score(self) except? RAISED nogil


cdef class WeightedTerms(Evaluation):
    cdef object named   # Holds the memory that `weights` points to.
    cdef Score *weights
    cdef int slot_count

    cdef int phase(self) noexcept nogil
    cdef void count(self, Tally *tally, int side) noexcept nogil
    cdef int drawn_ending(self, int leader) noexcept nogil
    cdef Score side_total(self, int side, int phase, int *counts, Bits *cells) noexcept nogil
    cdef Score written_off(self, Score lead, int phase, int term) noexcept nogil


cdef list _members(Bits *words)
