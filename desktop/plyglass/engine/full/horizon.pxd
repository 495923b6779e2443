cimport cython
from plyglass.engine.core cimport (
    DRAW, FIRST, INFINITE, MAX_PLY, NO_MOVE, ONGOING, RAISED, THREATS, Frame, Move, Score,
)
from plyglass.engine.full.entry cimport AT_LEAST, AT_MOST, EXACT, TO_THE_END, Entry
from plyglass.engine.full.negamax cimport Negamax


cdef class Horizon(Negamax):
    cdef bint is_short_sighted, consults_database
    cdef Score margin
    cdef int open_plies, quiescence_plies

    cdef inline Score known_value(self, int ply) except? RAISED nogil
    cdef inline bint transposition_cutoff(self, Entry *entry, Score alpha, Score beta, int depth, int ply) noexcept nogil
    cdef inline void store_transposition(
        self, Entry entry, Score value, Score alpha, Score beta, int depth, int ply
    ) noexcept nogil
    cdef inline Score static_evaluation(self, Entry *entry) except? RAISED nogil
    cdef inline Score quiescence(self, Score alpha, Score beta, int beyond, int ply) except? RAISED nogil
    cdef inline Score stand_pat(self, Entry *entry, Score alpha, Score beta, int beyond) except? RAISED nogil
    @cython.locals(matters=bint)
    cdef inline bint threat_extension(self, Score value, Score alpha, Score beta, int beyond) noexcept nogil
    cdef inline void list_noisy_moves(self, Score stand_pat, int beyond, int ply) noexcept nogil
    @cython.locals(only_recaptures=bint)
    cdef inline Score search_noisy_moves(
        self, Score stand_pat, Score alpha, Score beta, int beyond, int ply
    ) except? RAISED nogil
