cimport cython
from plyglass.engine.bits cimport scramble
from plyglass.engine.core cimport DRAW, MAX_PLY, ONGOING, WIN, Key, Move, Score
from plyglass.engine.rules cimport Rules
from plyglass.engine.system cimport allocate, release
from plyglass.games.go.board cimport (
    BLACK, EDGE, EMPTY, PASS, POINTS, ROW, WHITE, Board, beside, diagonal, in_atari, last_liberty, stone_key
)
from plyglass.games.go.groups cimport add_empty, assign_areas, is_suicide, key_after, play, put_stone


cdef class GoRules(Rules):
    cdef Board *boards
    cdef Board *board
    cdef Key *earlier
    cdef int depth, earlier_count, size, first, end
    cdef int seen[4096]
    cdef double komi

    cdef void remember(self, Key key) noexcept nogil
    cdef bint is_repetition(self, Key key) noexcept nogil
    cdef bint is_legal(self, int point) noexcept nogil
    cdef int winner(self, unsigned char *owners) noexcept nogil
