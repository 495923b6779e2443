cimport cython
from plyglass.engine.core cimport (
    DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, Frame, Move, Score,
)
from plyglass.engine.entry cimport AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
from plyglass.engine.negamax cimport Negamax

cdef int GENTLE_DEPTH


cdef class Full(Negamax):
    cdef bint gentle
    cdef int favourite
    cdef public bint plays_on

    @cython.locals(is_over=bint)
    cdef Score root_value(self, int depth) except? RAISED nogil
    cdef Score best_root_child(self, int depth) except? RAISED nogil
    @cython.locals(is_certain=bint)
    cdef Score value(self, Score alpha, Score beta, int depth, int ply) except? RAISED nogil
    cdef bint settles(self, Entry entry, Score alpha, Score beta, int depth) noexcept nogil
    cdef Score best_child(self, Score alpha, Score beta, int depth, int ply) except? RAISED nogil
    cdef Score child_value(
        self, int index, Score alpha, Score beta, int depth, int ply
    ) except? RAISED nogil
    cdef void remember(self, Score value, Score alpha, Score beta, int depth, int ply) noexcept nogil
    cdef Score quiesce(self, Score alpha, Score beta, int ply) except? RAISED nogil
    cdef Score static_value(self) except? RAISED nogil
