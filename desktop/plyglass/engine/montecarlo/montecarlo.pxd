cimport cython
from libc.math cimport log, sqrt
from plyglass.engine.core cimport DRAW, MAX_MOVES, ONGOING, Move
from plyglass.engine.limits cimport Limits
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.montecarlo.playouts cimport Playouts
from plyglass.engine.montecarlo.tree cimport Tree
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport add_shared, fence

cdef int MOVE_MASK

cdef int half_wins_for(int side, int result) noexcept nogil


cdef class MonteCarlo(Tree):
    cdef Playouts playouts
    cdef int simulations
    cdef int played_in[4096]
    cdef int played_at[4096]

    cdef void expand(self, Branch *node, int ply) noexcept nogil
    cdef Branch *select_child(self, Branch *node) noexcept nogil
    cdef double uct_value(self, Branch *child, double exploration) noexcept nogil
    cdef void backpropagate(self, int depth, int result) noexcept nogil
    cdef void note_move(self, Move move, int ply) noexcept nogil
    cdef void update_rave(self, Branch *node, int ply, int half_wins) noexcept nogil
