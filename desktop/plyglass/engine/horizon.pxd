cimport cython
from plyglass.engine.core cimport (
    DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, Frame, Move, Score,
)
from plyglass.engine.entry cimport AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
from plyglass.engine.negamax cimport Negamax


cdef class Horizon(Negamax):
    cdef bint gentle, consults_database

    cdef Score known_value(self, int ply) except? RAISED nogil
    cdef bint settles(self, Entry *entry, Score alpha, Score beta, int depth, int ply) noexcept nogil
    cdef void remember(
        self, Entry entry, Score value, Score alpha, Score beta, int depth, int ply
    ) noexcept nogil
    cdef Score glance(self, Entry *entry) except? RAISED nogil
    cdef Score quiesce(self, Score alpha, Score beta, int ply) except? RAISED nogil
    cdef Score best_noisy_child(self, Score best, Score alpha, Score beta, int ply) except? RAISED nogil
