cimport cython
from plyglass.engine.core cimport INFINITE, NO_MOVE, Key, farther
from plyglass.engine.full.entry cimport Entry, seal
from plyglass.engine.system cimport allocate, line_up, prefetch, release


cdef class Table:
    cdef void *memory
    cdef Entry *entries
    cdef Key pair_count
    cdef unsigned char age

    cdef inline Entry *pair(self, Key key) noexcept nogil
    cdef inline void prefetch_pair(self, Key key) noexcept nogil
    @cython.locals(entry=Entry)
    cdef inline Entry probe(self, Key key, int ply) noexcept nogil
    @cython.locals(is_same=bint, is_stale=bint, is_deepest=bint)
    cdef inline void store(self, Key key, int ply, Entry entry) noexcept nogil
