cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.bits cimport Bits, scramble
from plyglass.engine.core cimport MAX_MOVES, MAX_PLY, ONGOING, RAISED, Frame, Move, Score
from plyglass.engine.search cimport Search


cdef class Perft(Search):
    cdef readonly int64_t count

    @cython.locals(total=int64_t)
    cdef int64_t leaves_below(self, int depth, int ply) except -1 nogil


cdef class MinimaxCounter(Search):
    cdef double totals[MAX_PLY + 1]
    cdef Bits dice

    cdef int walk(self, int depth, int ply) except -1 nogil
    cdef int probe(self, double width, int depth, int ply) except -1 nogil
