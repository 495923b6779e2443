cimport cython
from plyglass.engine.core cimport (
    FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, WIN, Frame, Move, Score, farther,
)
from plyglass.engine.entry cimport AT_LEAST, AT_MOST, Entry
from plyglass.engine.negamax cimport Negamax


cdef class Solver(Negamax):
    cdef readonly int horizon

    cdef Score exact_value(self) except? RAISED nogil
    cdef Score test(self, Score target, int ply) except? RAISED nogil
    cdef Score test_moves(self, Score target, int ply, Move table_move) except? RAISED nogil
    @cython.locals(keeps_value=bint)
    cdef int follow(self, Score value, int ply) except -1 nogil
