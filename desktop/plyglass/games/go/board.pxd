# A Go position. board.pyi is the twin of this file for mypy.
#
# A point is ROW × (row + 1) + column + 1, from the top left, so that every board is framed by EDGE
# points. A move is a point, or PASS. A group's figures are kept at its head, one of its stones.

from libc.stdint cimport int64_t
from plyglass.engine.bits cimport scramble
from plyglass.engine.core cimport Key

cdef enum:
    BLACK = 0
    WHITE = 1
    EMPTY = 2
    EDGE = 3

    PASS = 0
    ROW = 20
    POINTS = 424
    KEPT_COUNTS = 256   # Finished games whose count the rules remember.

    # What is judged of a point at the end of a game.
    ORDINARY = 0
    DEAD = 1      # A stone that cannot escape capture.
    SHARED = 2    # A liberty of a seki, which neither side dares to fill.

ctypedef struct Board:
    Key key                       # Of the stones alone.
    int size, side, passes, ko, empty_count, last, before_last, last_taken
    int prisoners[2]              # Taken by each side.
    unsigned char colour[POINTS]
    short head[POINTS]
    short next_stone[POINTS]      # Round the group in a ring.
    short stones[POINTS]
    # A liberty is counted once for each stone that it touches, which is quick to keep up to date.
    short touches[POINTS]
    int touch_sum[POINTS]
    int touch_squares[POINTS]
    short empties[POINTS]         # The empty points, in any order,
    short empty_index[POINTS]     # and where each stands in that list.

ctypedef struct Scoring:
    bint by_territory             # Japanese rules. Otherwise the count is by area.
    double komi
    int handicap

# What each side has at the end. Its rules say which of these count.
ctypedef struct Totals:
    int stones[2]                 # Living ones.
    int territory[2]              # The other points that it owns.
    int prisoners[2]              # Captured in play, or dead at the end.


cdef inline int end_of_board(Board *board) noexcept nogil:
    # Every point of the board is below this.
    return (ROW + 1) * board.size + 1


cdef inline int beside(int point, int direction) noexcept nogil:
    return point + (-ROW if direction == 0 else -1 if direction == 1 else 1 if direction == 2 else ROW)


cdef inline int diagonal(int point, int direction) noexcept nogil:
    return point + (ROW if direction & 2 else -ROW) + (1 if direction & 1 else -1)


cdef inline bint in_atari(Board *board, int stone) noexcept nogil:
    # Numbers are all equal exactly when n × (sum of squares) = (sum)², so there is one liberty.
    cdef int head = board.head[stone]
    cdef int64_t total = board.touch_sum[head]
    return board.touches[head] * <int64_t>board.touch_squares[head] == total * total


cdef inline int last_liberty(Board *board, int stone) noexcept nogil:
    return board.touch_sum[board.head[stone]] // board.touches[board.head[stone]]


cdef inline Key stone_key(int colour, int point) noexcept nogil:
    return scramble(2 * point + colour)
