cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.core cimport (
    FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, WIN, Frame, Move, Score, farther,
)
from plyglass.engine.full.entry cimport AT_LEAST, AT_MOST, Entry
from plyglass.engine.full.negamax cimport Negamax


cdef class Solver(Negamax):
    cdef readonly int horizon
    cdef int64_t history_draws

    cdef Score exact_value(self) except? RAISED nogil
    @cython.locals(claims_a_win=bint, ideal=Score)
    cdef Score test(self, Score target, int ply) except? RAISED nogil
    @cython.locals(is_win=bint)
    cdef Score test_moves(self, Score target, int ply, Entry entry) except? RAISED nogil
    @cython.locals(keeps_value=bint)
    cdef int follow(self, Score value, int ply) except -1 nogil
