cimport cython
from libc.math cimport atan, log, pi, sqrt
from plyglass.engine.core cimport Move
from plyglass.engine.limits cimport Limits
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.engine.montecarlo.judge cimport Judge
from plyglass.engine.montecarlo.tree cimport Tree
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport add_shared, fence

cdef double EXPLORATION, EXPLORATION_GROWTH, GROWTH_VISITS, POINTS_WEIGHT, UNTRIED_PENALTY

cdef void credit(Branch *node, double chance, double lead) noexcept nogil


cdef class Puct(Tree):
    cdef Judge judge

    cdef void judge_and_expand(self, Branch *node, int ply) noexcept nogil
    @cython.locals(allowed=double, tried=double, value=double, best_value=double)
    cdef Branch *select_child(self, Branch *node) noexcept nogil
    cdef double worth(self, Branch *child, double expected_lead) noexcept nogil
    cdef void backpropagate(self, int depth) noexcept nogil
