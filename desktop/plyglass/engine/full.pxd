cimport cython
from plyglass.engine.core cimport (
    ASPIRATION, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, PROVEN, RAISED, REDUCTIONS, STAGES,
    Frame, Move, Score,
)
from plyglass.engine.entry cimport TO_THE_END, Entry
from plyglass.engine.selective cimport Selective

cdef int GENTLE_DEPTH, PLAIN_DEPTH


cdef class Full(Selective):
    cdef int favourite, root_side
    cdef Score last_value, newest_value
    cdef public bint plays_on
    cdef public int allowed_skills

    @cython.locals(is_over=bint)
    cdef Score root_value(self, int depth) except? RAISED nogil
    cdef Score aspire(self, int depth) except? RAISED nogil
    cdef Score best_root_child(self, Score alpha, Score beta, int depth) except? RAISED nogil
    @cython.locals(is_certain=bint)
    cdef Score value(self, Score alpha, Score beta, int depth, int ply) except? RAISED nogil
    cdef Score short_cut(self, Score beta, int depth, int ply) except? RAISED nogil
    @cython.locals(is_principal=bint)
    cdef Score best_child(
        self, Move first, Score alpha, Score beta, int depth, int ply
    ) except? RAISED nogil
    cdef Score child_value(
        self, int index, Score alpha, Score beta, int depth, int ply
    ) except? RAISED nogil
