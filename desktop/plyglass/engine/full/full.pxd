cimport cython
from plyglass.engine.core cimport (
    ASPIRATION, CHECKS, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, PROVEN, RAISED, STAGES,
    Frame, Move, Score,
)
from plyglass.engine.full.entry cimport TO_THE_END, Entry
from plyglass.engine.full.selective cimport Selective

cdef int SHALLOW_DEPTH, PLAIN_DEPTH


cdef class Full(Selective):
    cdef int best_index, root_side
    cdef Score last_value
    cdef public Score newest_value
    cdef public bint plays_on, varies
    cdef public int allowed_techniques, setting
    cdef public object fixed_quiescence
    cdef bint is_shallow

    @cython.locals(is_over=bint, may_guess=bint)
    cdef Score root_value(self, int depth) except? RAISED nogil
    cdef inline Score aspiration_search(self, int depth) except? RAISED nogil
    cdef inline Score vary(self, Score best, int depth) except? RAISED nogil
    @cython.locals(is_earlier=bint)
    cdef inline Score search_root(self, Score alpha, Score beta, int depth) except? RAISED nogil
    @cython.locals(is_certain=bint)
    cdef inline Score search(self, Score alpha, Score beta, int depth, int ply) except? RAISED nogil
    cdef inline Score singular_search(self, Entry *entry, int depth, int ply) except? RAISED nogil
    cdef inline Score probcut(self, Score beta, int depth, int ply) except? RAISED nogil
    cdef inline Score null_move_pruning(self, Score beta, int depth, int ply) except? RAISED nogil
    @cython.locals(is_principal=bint, is_in_check=bint)
    cdef inline Score search_moves(
        self, Move first, Score alpha, Score beta, int depth, int ply
    ) except? RAISED nogil
    @cython.locals(extension=int)
    cdef inline Score principal_variation_search(
        self, int index, Score alpha, Score beta, int depth, int ply
    ) except? RAISED nogil
