cimport cython
from libc.math cimport log
from plyglass.engine.core cimport (
    CHECKS, FUTILITY, INFINITE, NO_MOVE, NULL_MOVE, PROBCUT, PROVEN, REDUCTIONS, SINGULAR,
    UNREDUCED_ROOT, Frame, Move, Score,
)
from plyglass.engine.full.entry cimport AT_LEAST, Entry
from plyglass.engine.full.horizon cimport Horizon

cdef int REDUCED[64][64]


cdef class Selective(Horizon):
    cdef Score margin
    cdef int root_depth

    cdef inline bint is_improving(self, int ply) noexcept nogil
    cdef inline int note_static_evaluation(self, Entry *entry, int ply) except -1 nogil
    cdef inline int internal_iterative_reduction(self, Move table_move, int depth) noexcept nogil
    cdef inline Score reverse_futility_pruning(self, Score beta, int depth, int ply) noexcept nogil
    cdef inline int probcut_depth(self, Score beta, int depth, int ply) noexcept nogil
    cdef inline int null_move_depth(self, Score beta, int depth, int ply) noexcept nogil
    @cython.locals(is_behind=bint)
    cdef inline bint futility_pruning(self, Move move, int index, Score alpha, int depth, int ply) noexcept nogil
    cdef inline bint late_move_pruning(self, int index, int depth, int ply) noexcept nogil
    @cython.locals(count=int)
    cdef inline void keep_only_checks(self, int index, int ply) noexcept nogil
    cdef inline Score singular_bar(self, Entry *entry, int depth, int ply) noexcept nogil
    @cython.locals(is_only_reply=bint)
    cdef inline int check_extension(self, int ply) noexcept nogil
    cdef inline int late_move_reduction(self, int index, int depth, int ply, bint is_principal) noexcept nogil
