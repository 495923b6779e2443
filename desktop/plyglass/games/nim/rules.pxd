cimport cython
from plyglass.engine.bits cimport scramble
from plyglass.engine.core cimport ONGOING, WIN, Key, Move, Score
from plyglass.engine.rules cimport Rules

cdef int TAKE_BITS, TAKE_MASK


cdef class NimRules(Rules):
    cdef int heaps[10]
    cdef int heap_count, max_take, sticks
    cdef bint misere
    cdef object limit

    cdef int fewest_moves(self) noexcept nogil
