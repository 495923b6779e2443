cimport cython
from plyglass.engine.core cimport NO_MOVE, Frame, Score
from plyglass.engine.system cimport allocate, memcpy, release
from plyglass.engine.textbook.visit cimport CUT, ENTER, LEAF, RETURN, UPDATE, Step, Visit


cdef class Recorder:
    cdef Visit *visits
    cdef Step *steps
    cdef int capacity, current
    cdef readonly int visit_count, step_count, leaves, cutoffs

    cdef void note(self, int kind, int visit) noexcept nogil
    cdef int open(self, Frame *frames, int ply, Score alpha, Score beta) except -1 nogil
    cdef Score close(self, Frame *frame, Score value, bint is_max, int cutoffs) noexcept nogil
    @cython.locals(reaches=bint, stays=bint)
    cdef void settle_bounds(self, int index, bint is_max, bint is_complete) noexcept nogil
