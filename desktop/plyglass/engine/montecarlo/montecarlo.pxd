cimport cython
from libc.math cimport log, sqrt
from libc.stdint cimport int64_t
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.core cimport DRAW, MAX_MOVES, MAX_PLY, ONGOING, Move
from plyglass.engine.limits cimport Limits
from plyglass.engine.montecarlo.playouts cimport Playouts
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport add_shared, allocate, claim, fence, release

cdef int DEEPEST, MOVE_MASK

cdef int half_wins_for(int side, int result) noexcept nogil


cdef class MonteCarlo:
    cdef Rules rules
    cdef Playouts playouts
    cdef Limits limits
    cdef MonteCarlo leader
    cdef Branch *tree
    cdef int *used
    cdef int simulations
    cdef readonly int size, capacity
    cdef readonly int64_t total_nodes
    cdef int64_t visited_per_ply[MAX_PLY + 1]
    cdef Branch *path[MAX_PLY + 1]
    cdef int played_in[4096]
    cdef int played_at[4096]

    cdef int simulate(self) except -1 nogil
    cdef void expand(self, Branch *node, int ply) noexcept nogil
    cdef Branch *select_child(self, Branch *node) noexcept nogil
    cdef double uct_value(self, Branch *child, double exploration, double guidance) noexcept nogil
    cdef void backpropagate(self, int depth, int result) noexcept nogil
    cdef void note_move(self, Move move, int ply) noexcept nogil
    cdef void update_rave(self, Branch *node, int ply, int half_wins) noexcept nogil
    @cython.locals(is_better=bint)
    cdef Branch *most_visited(self, Branch *node) noexcept
    cdef int child(self, int parent, Move move) noexcept
    cdef void copy_subtree(self, MonteCarlo earlier, Branch *old, int index, int ply) noexcept
