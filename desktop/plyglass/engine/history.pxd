cimport cython
from plyglass.engine.core cimport MAX_PAST, MAX_PLY, Key
from plyglass.engine.rules cimport Rules


cdef class RulesWithHistory(Rules):
    cdef Key keys[MAX_PAST + MAX_PLY + 1]
    cdef int clocks[MAX_PAST + MAX_PLY + 1]
    cdef int now, clock_limit

    cdef void advance(self, Key key, bint is_irreversible) noexcept nogil
    cdef void retreat(self) noexcept nogil
    cdef int repetitions(self, int reach) noexcept nogil
