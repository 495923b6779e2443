cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.core cimport INFINITE, WIN, Score
from plyglass.engine.rules cimport Rules


cdef class Database:
    cdef Rules rules
    cdef readonly object store
    cdef unsigned char *values
    cdef int64_t size
    cdef public bint trusts_wins

    cdef int64_t index(self) noexcept nogil
    cdef bint arrange(self, int64_t index) noexcept nogil
    cdef Score ideal(self, int ply) noexcept nogil
    @cython.locals(is_in_time=bint)
    cdef Score probe(self, int ply) noexcept nogil
