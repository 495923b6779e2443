cimport cython
from plyglass.games.go.board cimport BLACK, EDGE, EMPTY, ROW, WHITE, Board

cdef char IS_GOOD[65536]

cdef bint is_good_shape(Board *board, int point) noexcept nogil
