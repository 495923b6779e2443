cimport cython
from libc.math cimport log
from plyglass.engine.core cimport (
    CHECKS, FUTILITY, INFINITE, NO_MOVE, NULL_MOVE, PROVEN, REDUCTIONS, Frame, Move, Score,
)
from plyglass.engine.horizon cimport Horizon

cdef int REDUCED[64][64]


cdef class Selective(Horizon):
    cdef int skills
    cdef Score margin

    cdef bint uses(self, int skill) noexcept nogil
    cdef bint is_improving(self, int ply) noexcept nogil
    cdef bint is_far_ahead(self, Score beta, int depth, int ply) noexcept nogil
    cdef int null_move_depth(self, Score beta, int depth, int ply) noexcept nogil
    @cython.locals(is_late=bint)
    cdef bint is_futile(self, Move move, int index, Score alpha, int depth, int ply) noexcept nogil
    cdef int extension(self, int ply) noexcept nogil
    cdef int reduction(self, int index, int depth, int ply, bint is_principal) noexcept nogil
