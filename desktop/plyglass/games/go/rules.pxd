cimport cython
from plyglass.engine.bits cimport scramble
from plyglass.engine.core cimport DRAW, MAX_PLY, ONGOING, WIN, Key, Move, Score
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport allocate, release
from plyglass.games.go.board cimport (
    BLACK, DEAD, EDGE, EMPTY, KEPT_COUNTS, ORDINARY, PASS, POINTS, ROW, SHARED, WHITE, Board, Scoring,
    Totals, stone_key,
)
from plyglass.games.go.counting cimport add_up, assign_owners, black_lead, compensation, points_of
from plyglass.games.go.groups cimport is_suicide, key_after, play, set_up
from plyglass.games.go.life cimport Survey
from plyglass.games.go.tactics cimport self_atari_size

@cython.locals(point=int)
cdef void fill_colours(unsigned char *colours, tuple points)
cdef frozenset points_with(unsigned char *values, int wanted)
cdef int winner(double lead) noexcept nogil


cdef class GoRules(Rules):
    cdef Board *boards
    cdef Board *board
    cdef Key *earlier
    cdef int depth, earlier_count, size, first, end
    cdef int seen[4096]
    cdef Scoring scoring
    cdef Survey survey
    cdef object agreed
    cdef bint is_agreed
    cdef unsigned char agreed_owners[POINTS]
    cdef Key counted_keys[KEPT_COUNTS]
    cdef unsigned char counted_owners[KEPT_COUNTS][POINTS]

    cdef void remember(self, Key key) noexcept nogil
    cdef bint is_repetition(self, Key key) noexcept nogil
    cdef bint is_legal(self, int point) noexcept nogil
    cdef unsigned char *final_owners(self) noexcept nogil
