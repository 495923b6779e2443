cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.core cimport (
    FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, WIN, Frame, Move, Score, farther,
)
from plyglass.engine.full.entry cimport AT_LEAST, AT_MOST, Entry
from plyglass.engine.full.negamax cimport Negamax

cdef int NEAR_PLIES


cdef class Solver(Negamax):
    cdef public bint asks_who_wins
    cdef readonly int horizon, proven_sign
    cdef readonly Move best_move
    cdef int64_t history_draws

    cdef inline Score exact_value(self) except? RAISED nogil
    cdef inline Score next_target(self, Score at_least, Score at_most) noexcept nogil
    @cython.locals(ideal=Score)
    cdef inline Score test(self, Score target, int ply) except? RAISED nogil
    cdef inline int list_safe_moves(self, int ply) noexcept nogil
    @cython.locals(claims_a_win=bint, is_win=bint)
    cdef inline Score test_with_table(self, Score target, int ply) except? RAISED nogil
    cdef inline Score test_moves(self, Score target, Move first, int ply) except? RAISED nogil
    @cython.locals(keeps_value=bint)
    cdef inline int follow(self, Score value, int ply) except -1 nogil
