cimport cython
from libc.math cimport fabs, sqrt
from plyglass.engine.core cimport MAX_PLAYOUT
from plyglass.engine.montecarlo.dice cimport Dice
from plyglass.games.go.board cimport BLACK, DEAD, EMPTY, ORDINARY, POINTS, SHARED, WHITE, Board
from plyglass.games.go.counting cimport assign_areas
from plyglass.games.go.groups cimport set_up
from plyglass.games.go.playout_policy cimport play_to_the_end

cdef int BATCH, MOST_PLAYOUTS
cdef double DYING, AILING, STANDARD_ERRORS


cdef class Survey:
    cdef Board board
    cdef Dice dice
    cdef int playouts
    cdef int owned[POINTS][4]

    cdef void begin(self, Board *board) noexcept nogil
    cdef void play_out(self, int playouts) noexcept nogil
    cdef double ownership(self, int point) noexcept nogil
    @cython.locals(total=double)
    cdef double health(self, int stone) noexcept nogil
    cdef double doubt(self) noexcept nogil
    cdef bint is_any_group_in_doubt(self) noexcept nogil
    cdef bint is_unfinished(self) noexcept nogil
    cdef void judge(self, Board *board, unsigned char *verdicts) noexcept nogil
