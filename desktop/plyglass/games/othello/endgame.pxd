cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, without_lowest
from plyglass.engine.core cimport FIRST, MAX_PLY, NO_MOVE, ONGOING, RAISED, UNIT, Frame, Move, Score
from plyglass.engine.full.entry cimport AT_LEAST, AT_MOST, Entry
from plyglass.engine.full.margin_solver cimport MarginSolver
from plyglass.engine.full.table cimport Table
from plyglass.engine.limits cimport Limits
from plyglass.games.othello.evaluation cimport stable_discs
from plyglass.games.othello.flipping cimport flips
from plyglass.games.othello.last_squares cimport BEYOND, odd_regions, test_last_squares
from plyglass.games.othello.lookahead cimport Lookahead
from plyglass.games.othello.rules cimport OthelloRules, final_margin, hash_of, legal_squares
from plyglass.games.othello.squares cimport CORNERS, around

cdef int SORT_FROM, TABLE_FROM, CHILDREN_FROM, LOOKAHEAD_FROM, SQUARES_PER_PLY, REPLY_COST
cdef int DEEPEST_LOOKAHEAD, GUESS_DEPTH, TABLE_RANK

@cython.locals(rank=int)
cdef int fewest_replies(int square, Bits own, Bits enemies) noexcept nogil
cdef void insert(Frame *frame, int count, Move move, Score rank) noexcept nogil


@cython.final
cdef class Endgame(MarginSolver):
    cdef OthelloRules board
    cdef Lookahead lookahead
    cdef Table table
    cdef int margin

    @cython.locals(at_least=int, at_most=int, target=int)
    cdef int exact_value(self) except 999 nogil
    cdef void add_up_nodes(self) noexcept nogil
    cdef int first_guess(self) except 999 nogil
    cdef Score guess(self, Bits own, Bits enemies, int depth) except? RAISED nogil
    @cython.locals(moves=cython.p_int)
    cdef int test_root(self, int target) except 999 nogil
    cdef int test_move(self, Move move, int target, int ply) except 999 nogil
    cdef int follow(self, int value, int ply) except -1 nogil
    cdef int test(self, Bits own, Bits enemies, int target, int ply) except 999 nogil
    cdef int test_with_table(self, Bits own, Bits enemies, Bits squares, int target, int ply) except 999 nogil
    @cython.locals(best=int)
    cdef int best_known_child(self, Bits own, Bits enemies, Bits squares, int ply) noexcept nogil
    @cython.locals(best=int)
    cdef int test_moves(self, Bits own, Bits enemies, int target, int ply) except 999 nogil
    @cython.locals(rank=Score)
    cdef int sort_moves(self, Bits own, Bits enemies, Bits squares, Move first, int ply) except -1 nogil
