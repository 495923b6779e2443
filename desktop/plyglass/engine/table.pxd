cimport cython
from plyglass.engine.core cimport NO_MOVE, Key, Move, Score, farther
from plyglass.engine.entry cimport Entry
from plyglass.engine.system cimport allocate, release


cdef class Table:
    cdef Entry *entries
    cdef Key pair_count
    cdef unsigned char age

    cdef Entry *pair(self, Key key) noexcept nogil
    cdef Entry probe(self, Key key, int ply) noexcept nogil
    @cython.locals(is_deepest=bint)
    cdef void store(self, Key key, int ply, Score score, int bound, int depth, Move move) noexcept nogil
