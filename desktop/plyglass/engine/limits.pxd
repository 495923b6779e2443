cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.system cimport Flag, check_signals, now

cdef double TICK_SECONDS


cdef class Limits:
    cdef Flag stop_wanted
    cdef Limits whole
    cdef public bint enforced
    cdef public object on_tick
    cdef double started, deadline, next_tick, node_budget

    cdef int check(self, int64_t nodes) except -1 nogil
    cdef int tick(self, int64_t nodes) except -1
