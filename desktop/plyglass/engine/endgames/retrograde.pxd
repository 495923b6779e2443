cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.core cimport DRAW, MAX_MOVES, ONGOING, Move
from plyglass.engine.endgames.database cimport Database
from plyglass.engine.limits cimport Limits
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport allocate, release

cdef int LONGEST, NEVER


cdef class Retrograde:
    cdef Database database
    cdef Rules rules
    cdef Limits limits
    cdef int64_t begin
    cdef int count
    cdef unsigned char *values
    cdef unsigned char *slowest
    cdef short *open_moves
    cdef int *first_parent
    cdef int *parents

    cdef int survey(self) except -1 nogil
    cdef void visit(self, int position) noexcept nogil
    cdef void take_exit(self, int position, int value) noexcept nogil
    cdef void work_backwards(self) noexcept nogil
    cdef void tell_parent(self, int parent, int value) noexcept nogil
