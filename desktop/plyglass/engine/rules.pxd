cimport cython
from plyglass.engine.core cimport MAX_MOVES, MAX_PLY, PIECE_TOS, WIN, Key, Move, Score


cdef class Rules:
    cdef readonly int side
    cdef list played
    cdef public int techniques
    cdef public Score margin, opening_margin
    cdef bint quiescence_uses_table

    cdef int generate(self, Move *moves) noexcept nogil
    cdef void make(self, Move move) noexcept nogil
    cdef void unmake(self, Move move) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef Key key(self) noexcept nogil

    cdef int count_moves(self) noexcept nogil
    cdef Key exact_key(self) noexcept nogil
    cdef int ordering_score(self, Move move) noexcept nogil
    cdef int generate_noisy(self, Move *moves) noexcept nogil
    cdef bint is_recapture(self, Move move, Move last) noexcept nogil
    cdef bint is_forced(self) noexcept nogil
    cdef bint is_drawn_by_history(self) noexcept nogil
    cdef bint repeats(self, int reach) noexcept nogil
    cdef int plies_to_draw(self) noexcept nogil
    cdef Score best_case(self) noexcept nogil
    cdef Score worst_case(self) noexcept nogil
    cdef bint accepts(self, Move move) noexcept nogil
    cdef bint may_pass(self) noexcept nogil
    cdef void make_pass(self) noexcept nogil
    cdef void unmake_pass(self) noexcept nogil
    cdef bint is_check(self) noexcept nogil
    cdef bint gives_check(self, Move move) noexcept nogil
    cdef int exchange_loss(self, Move move) noexcept nogil
    cdef int piece_to(self, Move move) noexcept nogil
    cdef int danger(self, Move move) noexcept nogil
    cdef int generate_safe(self, Move *moves) noexcept nogil
