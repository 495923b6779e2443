cimport cython
from libc.math cimport floor
from plyglass.engine.rules cimport Rules
from plyglass.games.go.board cimport (
    BLACK, EDGE, EMPTY, PASS, POINTS, ROW, WHITE, Board, Scoring, beside, in_atari
)
from plyglass.games.go.counting cimport assign_areas, compensation
from plyglass.games.go.groups cimport gather_liberties, is_suicide, play
from plyglass.games.go.network.shape cimport (
    BY_TERRITORY, ENEMY, ENEMY_AREA, FIRST_LINE, FLEES_IN_VAIN, KO, LADDERED, LADDERS, LARGE, LAST,
    OWN, OWN_AREA, ROOMY, SELF_ATARI, THEIR_SELF_ATARI, VACANT,
)
from plyglass.games.go.rules cimport GoRules
from plyglass.games.go.tactics cimport is_caught, is_caught_after, is_laddered, self_atari_size

cdef bint can_be_laddered(Board *board, int stone) noexcept nogil
@cython.locals(first=int, found=int)
cdef int group_features(Board *board, int head) noexcept nogil
@cython.locals(found=int)
cdef int move_features(Board *board, int move) noexcept nogil
@cython.locals(found=int, point=int)
cdef void describe(GoRules rules, int *features) noexcept nogil
@cython.locals(komi=double, point=int)
cdef double movers_komi(Board *board, Scoring *scoring) noexcept nogil
cpdef double parity_bonus(double komi, int size) noexcept nogil
