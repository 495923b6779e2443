cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.core cimport MAX_PLY, PROVEN, RAISED, WIN, Frame, Move, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.limits cimport Limits
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport allocate, now, release

cdef int NODES_BETWEEN_CHECKS


cdef class Search:
    cdef Rules rules
    cdef Evaluation evaluation
    cdef Limits limits
    cdef Frame *frames
    cdef bint is_shuffled
    cdef int until_check, check_every
    cdef readonly int64_t total_nodes
    cdef int64_t nodes_per_ply[MAX_PLY + 1]
    cdef int64_t quiescence_per_ply[MAX_PLY + 1]
    cdef int64_t leaves, estimates, ordering_evaluations, cutoffs, expanded, generated

    cdef Score root_value(self, int depth) except? RAISED nogil
    cdef int enter(self, int ply) except -1 nogil
    cdef int expand(self, int ply) noexcept nogil
    cdef Score estimate(self) except? RAISED nogil
    cdef void adopt(self, Move move, int ply) noexcept nogil
