cimport cython
from plyglass.games.go.board cimport (
    BLACK, DEAD, EDGE, EMPTY, POINTS, ROW, SHARED, WHITE, Board, Scoring, Totals, beside, end_of_board
)
from plyglass.games.go.groups cimport set_up

cdef void assign_areas(Board *board, unsigned char *owners) noexcept nogil
cdef void assign_region(Board *board, int start, char *seen, unsigned char *owners) noexcept nogil
cdef void disown_seki_eyes(Board *board, int shared, unsigned char *owners) noexcept nogil
cdef void disown_region(Board *board, int point, unsigned char *owners) noexcept nogil
cdef void assign_owners(
    Board *board, Scoring *scoring, unsigned char *verdicts, unsigned char *owners
) noexcept nogil
cdef void assign_played_out(Board *board, Scoring *scoring, unsigned char *owners) noexcept nogil
cdef void add_up(Board *board, unsigned char *owners, Totals *totals) noexcept nogil
cdef int points_of(Totals *totals, Scoring *scoring, int side) noexcept nogil
cdef int compensation(Scoring *scoring) noexcept nogil
cdef double black_lead(Totals *totals, Scoring *scoring) noexcept nogil
