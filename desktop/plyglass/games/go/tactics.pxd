cimport cython
from plyglass.games.go.board cimport (
    BLACK, EDGE, EMPTY, PASS, POINTS, ROW, WHITE, Board, beside, diagonal, in_atari, last_liberty, stone_key
)
from plyglass.games.go.groups cimport gather_liberties, is_suicide, note, play

cdef int MOST_REPLIES, LONGEST_LADDER

cdef bint is_own_eye(Board *board, int point, int side) noexcept nogil
cdef bint is_playable(Board *board, int point) noexcept nogil
cdef int self_atari_size(Board *board, int point, int side) noexcept nogil
@cython.locals(has_square=bint)
cdef int vital_point(int *points, int count) noexcept nogil
cdef bint has_eye(Board *board, int stone, int filled) noexcept nogil
cdef bint is_useful_sacrifice(Board *board, int point) noexcept nogil
cdef int vital_point_of_capture(Board *board) noexcept nogil
cdef int add_rescues(Board *board, int stone, int *found, int count) noexcept nogil
cdef int add_atari_replies(Board *board, int around, int *found, int count) noexcept nogil
cdef int add_liberty_fights(Board *board, int stone, int *found, int count) noexcept nogil
cdef bint is_laddered(Board *board, int stone, int steps) noexcept nogil
cdef bint is_caught_after(Board *board, int move, int stone, int steps) noexcept nogil
cdef bint is_caught(Board *chase, int stone, int steps) noexcept nogil
