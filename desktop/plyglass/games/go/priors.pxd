cimport cython
from plyglass.engine.montecarlo.branch cimport Branch
from plyglass.games.go.board cimport EMPTY, PASS, ROW, Board, beside, in_atari
from plyglass.games.go.groups cimport play
from plyglass.games.go.shapes cimport is_good_shape
from plyglass.games.go.tactics cimport is_caught_after, is_laddered, self_atari_size


cdef void imagine(Branch *branch, int wins, int losses) noexcept nogil
cdef void add_prior_for_fight(Board *board, Branch *branch) noexcept nogil
cdef void add_prior_for_place(Board *board, Branch *branch) noexcept nogil
cdef int steps_apart(int one, int other) noexcept nogil
cdef bint is_in_empty_area(Board *board, int row, int column) noexcept nogil
