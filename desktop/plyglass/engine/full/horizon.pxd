cimport cython
from plyglass.engine.core cimport (
    DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, Frame, Move, Score,
)
from plyglass.engine.full.entry cimport AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
from plyglass.engine.full.negamax cimport Negamax


cdef class Horizon(Negamax):
    cdef bint is_short_sighted, consults_database
    cdef int open_plies, quiescence_plies

    cdef Score known_value(self, int ply) except? RAISED nogil
    cdef bint transposition_cutoff(self, Entry *entry, Score alpha, Score beta, int depth, int ply) noexcept nogil
    cdef void store_transposition(
        self, Entry entry, Score value, Score alpha, Score beta, int depth, int ply
    ) noexcept nogil
    cdef Score static_evaluation(self, Entry *entry) except? RAISED nogil
    cdef Score quiescence(self, Score alpha, Score beta, int beyond, int ply) except? RAISED nogil
    @cython.locals(count=int)
    cdef int generate_threats(self, Move *moves) noexcept nogil
    @cython.locals(only_recaptures=bint)
    cdef Score search_noisy_moves(
        self, Score best, Score alpha, Score beta, int beyond, int ply
    ) except? RAISED nogil
