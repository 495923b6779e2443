cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.core cimport MAX_MOVES, MAX_PLY, Move
from plyglass.engine.limits cimport Limits
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport add_shared, allocate, claim, release

cdef int DEEPEST


cdef class Tree:
    cdef Rules rules
    cdef Limits limits
    cdef Tree leader
    cdef Branch *tree
    cdef int *used
    cdef readonly int size, capacity
    cdef readonly int64_t total_nodes
    cdef int64_t visited_per_ply[MAX_PLY + 1]
    cdef Branch *path[MAX_PLY + 1]

    cdef int simulate(self) except -1 nogil
    cdef double wins(self, Branch *node) noexcept
    cdef double standing(self, Branch *node) noexcept
    cdef Branch *enter_root(self) noexcept nogil
    cdef int enter(self, Branch *node, int ply) noexcept nogil
    cdef void return_to_root(self, int depth) noexcept nogil
    cdef bint has_room(self, int ply) noexcept nogil
    cdef int make_children(self, Branch *node, Move *moves, int count) noexcept nogil
    @cython.locals(is_better=bint)
    cdef Branch *most_visited(self, Branch *node) noexcept
    cdef int child(self, int parent, Move move) noexcept
    cdef void copy_subtree(self, Tree earlier, Branch *old, int index, int ply) noexcept
