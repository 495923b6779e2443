cimport cython
from plyglass.engine.core cimport FRONTIER, ONGOING, RAISED, Key, Move, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.engine.rules cimport Rules


cdef class TreeRules(Rules):
    cdef const int[:] first_child
    cdef const int[:] parents
    cdef const int[:] sides
    cdef int node
    cdef bint right_to_left


cdef class TreeEvaluation(Evaluation):
    cdef TreeRules tree
    cdef const long long[:] values
