cimport cython
from libc.math cimport log
from plyglass.engine.core cimport (
    CHECKS, FUTILITY, INFINITE, NO_MOVE, NULL_MOVE, PROVEN, REDUCTIONS, Frame, Move, Score,
)
from plyglass.engine.full.entry cimport Entry
from plyglass.engine.full.horizon cimport Horizon

cdef int REDUCED[64][64]


cdef class Selective(Horizon):
    cdef int techniques
    cdef Score margin

    cdef bint uses(self, int technique) noexcept nogil
    cdef bint is_improving(self, int ply) noexcept nogil
    cdef int note_static_evaluation(self, Entry *entry, int ply) except -1 nogil
    cdef int internal_iterative_reduction(self, Move table_move, int depth) noexcept nogil
    cdef Score reverse_futility_pruning(self, Score beta, int depth, int ply) noexcept nogil
    cdef int null_move_depth(self, Score beta, int depth, int ply) noexcept nogil
    @cython.locals(is_late=bint)
    cdef bint futility_pruning(self, Move move, int index, Score alpha, int depth, int ply) noexcept nogil
    cdef int check_extension(self, int ply) noexcept nogil
    cdef int late_move_reduction(self, int index, int depth, int ply, bint is_principal) noexcept nogil
