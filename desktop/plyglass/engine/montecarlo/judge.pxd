cimport cython
from plyglass.engine.core cimport MAX_MOVES, Move


cdef class Judge:
    cdef double chance, lead, points_scale
    cdef int count
    cdef Move moves[MAX_MOVES]
    cdef float priors[MAX_MOVES]

    cdef void judge(self, int ply) noexcept nogil
