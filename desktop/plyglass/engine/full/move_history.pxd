cimport cython
from plyglass.engine.core cimport PIECE_TOS
from plyglass.engine.full.ranks cimport HISTORY_MASK
from plyglass.engine.system cimport allocate, release


cdef class MoveHistory:
    cdef short butterfly[2][4][HISTORY_MASK + 1]
    cdef short *continuations
