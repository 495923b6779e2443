cimport cython
from plyglass.engine.core cimport (
    DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, Frame, Move, Score,
)
from plyglass.engine.full.entry cimport AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
from plyglass.engine.full.negamax cimport Negamax


cdef class Horizon(Negamax):
    cdef bint is_fixed_depth, consults_database

    cdef Score known_value(self, int ply) except? RAISED nogil
    cdef bint transposition_cutoff(self, Entry *entry, Score alpha, Score beta, int depth, int ply) noexcept nogil
    cdef void store_transposition(
        self, Entry entry, Score value, Score alpha, Score beta, int depth, int ply
    ) noexcept nogil
    cdef Score static_evaluation(self, Entry *entry) except? RAISED nogil
    cdef Score quiescence(self, Score alpha, Score beta, int ply) except? RAISED nogil
    cdef Score search_noisy_moves(self, Score best, Score alpha, Score beta, int ply) except? RAISED nogil
