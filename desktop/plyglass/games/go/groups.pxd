cimport cython
from plyglass.engine.core cimport Key
from plyglass.games.go.board cimport (
    BLACK, EDGE, EMPTY, PASS, POINTS, ROW, WHITE, Board, beside, diagonal, in_atari, last_liberty, stone_key
)

cdef void touch(Board *board, int stone, int liberty, int change) noexcept nogil
cdef void add_empty(Board *board, int point) noexcept nogil
cdef void set_up(Board *board, int size, unsigned char *colours) noexcept nogil
cdef void merge(Board *board, int one, int other) noexcept nogil
cdef void put_stone(Board *board, int point, int colour) noexcept nogil
cdef int capture(Board *board, int head) noexcept nogil
cdef void play(Board *board, int move) noexcept nogil
cdef bint is_suicide(Board *board, int point, int colour) noexcept nogil
cdef bint is_met_earlier(Board *board, int point, int direction) noexcept nogil
cdef Key key_after(Board *board, int point) noexcept nogil
cdef int gather_liberties(Board *board, int stone, int *found, int count, int most) noexcept nogil
cdef int note(int point, int *found, int count, int most) noexcept nogil
